package dev.pitelier.vm.bytecode;

/**
 * One compiled source file.
 *
 * @param name the dotted name that imports it
 * @param fileName as tracebacks and {@code __file__} show it
 * @param isPackage whether this is a package's {@code __init__}
 * @param source the text with no BOM and only LF line ends, for tracebacks; empty to leave it out
 */
public record CompiledModule(String name, String fileName, boolean isPackage, String source, Code code) {
    /** A line of the source, counted from 1, or "" if there is none. */
    public String sourceLine(int line) {
        int start = 0;
        for (int i = 1; i < line; i++) {
            start = source.indexOf('\n', start) + 1;
            if (start == 0) {
                return "";
            }
        }
        int end = source.indexOf('\n', start);
        return source.substring(start, end < 0 ? source.length() : end);
    }
}
