package dev.pitelier.engine.binary;

/** 32-bit FNV-1a, which ends every stored file so that damage is found before it is read. */
final class Checksum {
    static final int SIZE = 4;

    private static final int BASIS = 0x811c9dc5;
    private static final int PRIME = 0x01000193;

    private Checksum() {}

    static int of(byte[] bytes, int length) {
        int hash = BASIS;
        for (int i = 0; i < length; i++) {
            hash = (hash ^ (bytes[i] & 0xff)) * PRIME;
        }
        return hash;
    }
}
