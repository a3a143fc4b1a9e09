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

    /** The version that it was written in. */
    public int version() {
        return version;
    }

    public boolean atEnd() {
        return position >= end;
    }

    public int count() {
        int value = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 7) {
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
        List<T> items = new ArrayList<>();
        for (int left = length(); left > 0; left--) {
            items.add(reader.get());
        }
        return Collections.unmodifiableList(items);
    }

    public <T> Map<String, T> map(Supplier<T> reader) {
        Map<String, T> entries = new LinkedHashMap<>();
        for (int left = length(); left > 0; left--) {
            entries.put(text(), reader.get());
        }
        return Collections.unmodifiableMap(entries);
    }

    /** The error for content that makes no sense. */
    public FormatException damaged() {
        return new FormatException("This " + what + " is damaged or cut short. Use another copy, or make it again.");
    }

    private int fixed() {
        int value = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            value |= next() << shift;
        }
        return value;
    }

    private int next() {
        if (position >= end) {
            throw damaged();
        }
        return bytes[position++] & 0xff;
    }
}
