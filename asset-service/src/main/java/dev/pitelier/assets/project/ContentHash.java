package dev.pitelier.assets.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;

/** FNV-1a with 64 bits: the hash of the asset manifest and the caches. It tells files apart; it is no defence. */
public final class ContentHash {
    private static final long BASIS = 0xcbf29ce484222325L;
    private static final long PRIME = 0x100000001b3L;

    private ContentHash() {}

    static long of(byte[] bytes) {
        long hash = BASIS;
        for (byte b : bytes) hash = (hash ^ (b & 0xff)) * PRIME;
        return hash;
    }

    /** Sixteen lower-case hex digits. */
    public static String hex(byte[] bytes) {
        return HexFormat.of().toHexDigits(of(bytes));
    }

    public static String hex(String text) {
        return hex(text.getBytes(UTF_8));
    }
}
