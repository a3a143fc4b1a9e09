package dev.pitelier.engine.binary;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes what {@link BinaryReader} reads: eight bytes of magic, a version, the content and a checksum. */
public final class BinaryWriter {
    private final Map<String, Integer> strings = new HashMap<>();
    private byte[] buffer = new byte[256];
    private int size;

    public BinaryWriter(String magic, int version) {
        for (int i = 0; i < magic.length(); i++) {
            put(magic.charAt(i));
        }
        count(version);
    }

    /** For a message within one run, which has no header and ends with {@link #content}. */
    public BinaryWriter() {}

    /** Writes 32 bits, in fewer bytes when they are a small positive number. */
    public void count(int value) {
        int rest = value;
        while ((rest & ~0x7f) != 0) {
            put(rest | 0x80);
            rest >>>= 7;
        }
        put(rest);
    }

    /** Writes an integer, in fewer bytes when it is near zero. */
    public void integer(int value) {
        count((value << 1) ^ (value >> 31));
    }

    public void longInteger(long value) {
        integer((int) value);
        integer((int) (value >> 32));
    }

    public void bool(boolean value) {
        put(value ? 1 : 0);
    }

    public void number(double value) {
        long bits = Double.doubleToLongBits(value);
        fixed((int) bits);
        fixed((int) (bits >> 32));
    }

    /** Writes text as UTF-16 units, so that lone surrogates survive; a repeat costs only its index. */
    public void text(String value) {
        Integer earlier = strings.get(value);
        if (earlier != null) {
            count(earlier + 1);
            return;
        }
        strings.put(value, strings.size());
        count(0);
        count(value.length());
        for (int i = 0; i < value.length(); i++) {
            count(value.charAt(i));
        }
    }

    public void bytes(byte[] value) {
        count(value.length);
        reserve(value.length);
        System.arraycopy(value, 0, buffer, size, value.length);
        size += value.length;
    }

    public <T> void optional(@Nullable T value, Consumer<T> writer) {
        bool(value != null);
        if (value != null) {
            writer.accept(value);
        }
    }

    public <T> void list(Collection<T> items, Consumer<T> writer) {
        count(items.size());
        for (T item : items) {
            writer.accept(item);
        }
    }

    public <T> void map(Map<String, T> entries, Consumer<T> writer) {
        count(entries.size());
        for (Map.Entry<String, T> entry : entries.entrySet()) {
            text(entry.getKey());
            writer.accept(entry.getValue());
        }
    }

    /** How many bytes have been written. */
    public int size() {
        return size;
    }

    /** What has been written, with no checksum. */
    public byte[] content() {
        return Arrays.copyOf(buffer, size);
    }

    /** The finished file. Writing may go on afterwards. */
    public byte[] toBytes() {
        fixed(Checksum.of(buffer, size));
        byte[] file = Arrays.copyOf(buffer, size);
        size -= Checksum.SIZE;
        return file;
    }

    private void fixed(int value) {
        reserve(Integer.BYTES);
        for (int i = 0; i < Integer.BYTES; i++) {
            buffer[size + i] = (byte) (value >> (i * Byte.SIZE));
        }
        size += Integer.BYTES;
    }

    private void put(int value) {
        reserve(1);
        buffer[size++] = (byte) value;
    }

    private void reserve(int more) {
        if (size + more > buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.max(size + more, buffer.length + buffer.length / 2));
        }
    }
}
