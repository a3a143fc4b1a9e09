package dev.pitelier.engine.tilemap;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A layer's chunks by position, in an open hash table, because a map's keys would be allocated at every look-up. */
final class Chunks {
    private final List<Chunk> all = new ArrayList<>();
    private @Nullable Chunk[] table = new Chunk[16];

    /** The columns and rows of the outermost chunks. */
    int left;

    int top;
    int right = -1;
    int bottom = -1;

    List<Chunk> all() {
        return all;
    }

    @Nullable
    Chunk find(int column, int row) {
        return table[slotOf(column, row)];
    }

    /** Takes a chunk whose place is free. */
    void add(Chunk chunk) {
        int column = chunk.column;
        int row = chunk.row;
        boolean first = all.isEmpty();
        left = first ? column : Math.min(left, column);
        top = first ? row : Math.min(top, row);
        right = first ? column : Math.max(right, column);
        bottom = first ? row : Math.max(bottom, row);
        all.add(chunk);
        if (all.size() * 2 > table.length) {
            table = new Chunk[table.length * 2];
            for (Chunk each : all) {
                table[slotOf(each.column, each.row)] = each;
            }
        }
        table[slotOf(column, row)] = chunk;
    }

    private int slotOf(int column, int row) {
        int hash = column * 0x9E3779B1 + row * 0x85EBCA77;
        int slot = (hash ^ (hash >>> 15)) & (table.length - 1);
        for (Chunk there = table[slot];
                there != null && (there.column != column || there.row != row);
                there = table[slot]) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }
}
