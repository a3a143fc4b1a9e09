package dev.pitelier.assets.fonts;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;

/**
 * The pair adjustments of the "kern" feature in an OpenType GPOS table, which FontBox does not read. Numbers named
 * like tables are byte offsets into GPOS.
 */
final class PairKerning {
    private static final int KERN_TAG = 0x6B65726E;
    private static final int PAIR_LOOKUP = 2;
    private static final int EXTENSION_LOOKUP = 9;
    private static final int X_ADVANCE = 4;
    private static final int NO_MATCH = Integer.MIN_VALUE;

    private final ByteBuffer gpos;

    /** The pair subtables of each lookup. Every lookup applies, each through its first subtable that matches. */
    private final List<List<Integer>> lookups = new ArrayList<>();

    PairKerning(byte[] table) {
        gpos = ByteBuffer.wrap(table);
        int features = u16(6);
        int lookupList = u16(8);
        TreeSet<Integer> indexes = new TreeSet<>();
        for (int i = 0; features != 0 && i < u16(features); i++) {
            int feature = features + u16(features + 6 + 6 * i);
            for (int j = 0; gpos.getInt(features + 2 + 6 * i) == KERN_TAG && j < u16(feature + 2); j++) {
                indexes.add(u16(feature + 4 + 2 * j));
            }
        }
        indexes.forEach(index -> lookups.add(pairSubtables(lookupList + u16(lookupList + 2 + 2 * index))));
    }

    /** The change to the left glyph's advance, in font units. */
    int between(int left, int right) {
        int total = 0;
        for (List<Integer> subtables : lookups) {
            for (int subtable : subtables) {
                int change = adjustment(subtable, left, right);
                if (change != NO_MATCH) {
                    total += change;
                    break;
                }
            }
        }
        return total;
    }

    private List<Integer> pairSubtables(int lookup) {
        List<Integer> subtables = new ArrayList<>();
        for (int i = 0; i < u16(lookup + 4); i++) {
            int subtable = lookup + u16(lookup + 6 + 2 * i);
            if (u16(lookup) == PAIR_LOOKUP) {
                subtables.add(subtable);
            } else if (u16(lookup) == EXTENSION_LOOKUP && u16(subtable + 2) == PAIR_LOOKUP) {
                subtables.add(subtable + gpos.getInt(subtable + 4));
            }
        }
        return subtables;
    }

    private int adjustment(int subtable, int left, int right) {
        int covered = coverageIndex(subtable + u16(subtable + 2), left);
        if (covered < 0) {
            return NO_MATCH;
        }
        int format = u16(subtable + 4);
        int valuesSize = 2 * (Integer.bitCount(format) + Integer.bitCount(u16(subtable + 6)));
        int values;
        if (u16(subtable) == 1) {
            int pairs = subtable + u16(subtable + 10 + 2 * covered);
            int index = search(u16(pairs), i -> u16(pairs + 2 + i * (2 + valuesSize)) - right);
            if (index < 0) {
                return NO_MATCH;
            }
            values = pairs + 4 + index * (2 + valuesSize);
        } else {
            int row = classOf(subtable + u16(subtable + 8), left);
            int column = classOf(subtable + u16(subtable + 10), right);
            values = subtable + 16 + (row * u16(subtable + 14) + column) * valuesSize;
        }
        return (format & X_ADVANCE) == 0 ? 0 : gpos.getShort(values + 2 * Integer.bitCount(format & (X_ADVANCE - 1)));
    }

    private int coverageIndex(int coverage, int glyph) {
        if (u16(coverage) == 1) {
            return search(u16(coverage + 2), i -> u16(coverage + 4 + 2 * i) - glyph);
        }
        int range = rangeOf(coverage, glyph);
        return range < 0 ? -1 : u16(range + 4) + glyph - u16(range);
    }

    private int classOf(int classes, int glyph) {
        if (u16(classes) == 1) {
            int index = glyph - u16(classes + 2);
            return index >= 0 && index < u16(classes + 4) ? u16(classes + 6 + 2 * index) : 0;
        }
        int range = rangeOf(classes, glyph);
        return range < 0 ? 0 : u16(range + 4);
    }

    /** The (first, last, value) record of a table that holds a glyph, or -1. */
    private int rangeOf(int table, int glyph) {
        int index = search(
                u16(table + 2), i -> u16(table + 4 + 6 * i) > glyph ? 1 : Math.min(0, u16(table + 6 + 6 * i) - glyph));
        return index < 0 ? -1 : table + 4 + 6 * index;
    }

    private static int search(int count, IntUnaryOperator comparison) {
        int low = 0;
        int high = count - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = comparison.applyAsInt(middle);
            if (order == 0) {
                return middle;
            }
            low = order < 0 ? middle + 1 : low;
            high = order > 0 ? middle - 1 : high;
        }
        return -1;
    }

    private int u16(int offset) {
        return gpos.getChar(offset);
    }
}
