package dev.pitelier.engine.binary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what {@link BinaryWriter} wrote. Any damage is a {@link FormatException}, never a huge allocation. */
public final class BinaryReader {
    /** A collection gets room for this many items before they are read, since its stated size may be false. */
    private static final int MOST_RESERVED = 1024;

    private final byte[] bytes;
    private final String what;
    private final List<String> strings = new ArrayList<>();
    private final int version;
    private int position;
    private int end;

    /**
     * Checks the magic, version and checksum.
     *
     * @param what the kind of file, for messages
     */
    public BinaryReader(byte[] bytes, String magic, int newestVersion, String what) {
        this.bytes = bytes;
        this.what = what;
        end = bytes.length;
        for (int i = 0; i < magic.length(); i++) {
            if (i >= end || next() != magic.charAt(i)) {
                throw new FormatException("This is not a Pitelier " + what + ".");
            }
        }
        version = count();
        if (version > newestVersion) {
            throw new FormatException("This " + what + " has version " + version + ", and this release reads up to "
                    + newestVersion + ". Update Pitelier.");
        }
        int content = position;
        position = Math.max(content, end - Checksum.SIZE);
        if (fixed() != Checksum.of(bytes, end - Checksum.SIZE)) {
            throw damaged();
        }
        position = content;
        end -= Checksum.SIZE;
    }

    /** Reads a {@link BinaryWriter#content}. */
    public BinaryReader(byte[] bytes) {
        this.bytes = bytes;
        what = "message";
        version = 0;
        end = bytes.length;
    }

    /** The version that it was written in. */
    public int version() {
        return version;
    }

    public boolean atEnd() {
        return position >= end;
    }

    public int count() {
        int first = next();
        return first < 0x80 ? first : longerCount(first & 0x7f);
    }

    private int longerCount(int lowBits) {
        int value = lowBits;
        for (int shift = 7; shift < Integer.SIZE; shift += 7) {
            int piece = next();
            value |= (piece & 0x7f) << shift;
            if (piece < 0x80) {
                return value;
            }
        }
        throw damaged();
    }

    /** Reads how many things follow, each of which takes at least one byte. */
    public int length() {
        int length = count();
        if (length < 0 || length > end - position) {
            throw damaged();
        }
        return length;
    }

    public int integer() {
        int folded = count();
        return (folded >>> 1) ^ -(folded & 1);
    }

    public long longInteger() {
        long low = integer() & 0xffffffffL;
        return ((long) integer() << 32) | low;
    }

    public boolean bool() {
        return next() != 0;
    }

    public double number() {
        long low = fixed() & 0xffffffffL;
        return Double.longBitsToDouble(((long) fixed() << 32) | low);
    }

    public String text() {
        int reference = count();
        if (reference < 0 || reference > strings.size()) {
            throw damaged();
        }
        if (reference > 0) {
            return strings.get(reference - 1);
        }
        char[] units = new char[length()];
        for (int i = 0; i < units.length; i++) {
            units[i] = (char) count();
        }
        String text = new String(units);
        strings.add(text);
        return text;
    }

    /** Reads the constant that was written by its name. */
    public <T extends Enum<T>> T constant(T[] constants) {
        String name = text();
        for (T constant : constants) {
            if (constant.name().equals(name)) {
                return constant;
            }
        }
        throw damaged();
    }

    public byte[] bytes() {
        int length = length();
        position += length;
        return Arrays.copyOfRange(bytes, position - length, position);
    }

    public <T> @Nullable T optional(Supplier<T> reader) {
        return bool() ? reader.get() : null;
    }

    public <T> List<T> list(Supplier<T> reader) {
        int size = length();
        if (size == 0) {
            return Collections.emptyList();
        }
        List<T> items = new ArrayList<>(Math.min(size, MOST_RESERVED));
        for (int left = size; left > 0; left--) {
            items.add(reader.get());
        }
        return Collections.unmodifiableList(items);
    }

    public <T> Map<String, T> map(Supplier<T> reader) {
        int size = length();
        if (size == 0) {
            return Collections.emptyMap();
        }
        Map<String, T> entries = new LinkedHashMap<>(2 * Math.min(size, MOST_RESERVED));
        for (int left = size; left > 0; left--) {
            entries.put(text(), reader.get());
        }
        return Collections.unmodifiableMap(entries);
    }

    /** The error for content that makes no sense. */
    public FormatException damaged() {
        return new FormatException("This " + what + " is damaged or cut short. Use another copy, or make it again.");
    }

    private int fixed() {
        int at = position;
        if (end - at < Integer.BYTES) {
            throw damaged();
        }
        position += Integer.BYTES;
        return (bytes[at] & 0xff) | (bytes[at + 1] & 0xff) << 8 | (bytes[at + 2] & 0xff) << 16 | bytes[at + 3] << 24;
    }

    private int next() {
        if (position >= end) {
            throw damaged();
        }
        return bytes[position++] & 0xff;
    }
}
