package dev.pitelier.vm.bytecode;

/**
 * The stored form of a {@link CompiledModule}: "PBC", a version byte, then its fields in order. Numbers are zigzag
 * varints. A string is written once, as varint UTF-16 units so that lone surrogates survive, and then by its index.
 */
public final class BytecodeFormat {
    /** The version written. Every earlier one is read. */
    public static final int VERSION = 1;

    static final String MAGIC = "PBC";

    // Tags 0 to 3 are the singletons, by ordinal.
    static final int INT = 4;
    static final int REAL = 5;
    static final int TEXT = 6;
    static final int BYTES = 7;
    static final int TUPLE = 8;
    static final int CODE = 9;

    private BytecodeFormat() {}

    public static byte[] write(CompiledModule module) {
        return new BytecodeWriter().write(module);
    }

    /**
     * Reads what {@link #write} wrote.
     *
     * @throws IllegalArgumentException if the bytes are damaged or come from a newer release
     */
    public static CompiledModule read(byte[] bytes) {
        return new BytecodeReader(bytes).read();
    }
}
