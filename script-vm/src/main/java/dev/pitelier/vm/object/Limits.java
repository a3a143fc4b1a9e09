package dev.pitelier.vm.object;

/** What one script may use. Past a limit it gets a Python error, on every platform alike. */
public final class Limits {
    /** Python calls in progress; one more is a RecursionError. */
    public static final int CALL_DEPTH = 1000;

    /**
     * How much of the host's stack a script may use, in units of about 400 bytes. A WebAssembly stack overflow cannot be
     * caught, so this keeps inside a browser's stack of about 1 MB. The costs below were measured in Chromium, on
     * JavaScript that was not yet optimised, which has the largest frames of any target.
     */
    public static final int HOST_STACK = 2000;

    /** The stack cost of a hook or sort key that calls back into Python. */
    public static final int STACK_PER_CALLBACK = 9;

    /** The stack cost of any other level of recursion in Java, such as a nested list being printed. */
    public static final int STACK_PER_LEVEL = 4;

    /** The most that {@code sys.setrecursionlimit} can raise {@link #CALL_DEPTH} to. */
    public static final int RAISED_CALL_DEPTH = 100_000;

    /** Items or bytes in one string, container or integer; more is a MemoryError. */
    public static final int SIZE = 64_000_000;

    /** Budget units that take roughly a second: one is a turn of a short loop, a call, or an item in a native loop. */
    public static final long BUDGET_PER_SECOND = 20_000_000L;

    private Limits() {}

    /** Returns a size that is about to be allocated, or raises MemoryError if it is over {@link #SIZE}. */
    public static int checkSize(long size) {
        if (size > SIZE) {
            throw Errors.of(Errors.MEMORY_ERROR, "one value may hold at most 64 million items or bytes");
        }
        return (int) Math.max(size, 0);
    }
}
