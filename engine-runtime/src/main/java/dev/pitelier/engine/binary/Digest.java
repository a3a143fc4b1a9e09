package dev.pitelier.engine.binary;

/** A 64-bit FNV-1a hash that is fed piece by piece, and is the same on every platform. */
public final class Digest {
    private static final long BASIS = 0xcbf29ce484222325L;
    private static final long PRIME = 0x100000001b3L;

    private long hash = BASIS;

    public void add(long value) {
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            hash = (hash ^ ((value >>> shift) & 0xff)) * PRIME;
        }
    }

    /** Adds a number's exact bits. Every NaN counts as the same. */
    public void addNumber(double value) {
        add(Double.isNaN(value) ? -1 : Double.doubleToLongBits(value));
    }

    public void add(String text) {
        add(text.length());
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * PRIME;
        }
    }

    /** Sixteen lowercase hex digits. */
    public String hex() {
        String digits = Long.toHexString(hash);
        return "0000000000000000".substring(digits.length()) + digits;
    }
}
