package dev.pitelier.engine.debugging;

/** Says where to stop. It is given the text that is running, which may be older than the text being edited. */
public interface Breakpoints {
    /** An array, of any length, that is not zero at the number of each line with a breakpoint. */
    byte[] in(String file, String source);

    static boolean has(byte[] lines, int line) {
        return line < lines.length && lines[line] != 0;
    }
}
