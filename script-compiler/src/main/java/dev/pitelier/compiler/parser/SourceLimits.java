package dev.pitelier.compiler.parser;

/** How large and how deep a script may be. Each keeps the compiler's time and stack bounded. */
public final class SourceLimits {
    /** The size of one script, as UTF-8. */
    public static final int MAX_BYTES = 2 * 1024 * 1024;

    /** Brackets inside brackets, and blocks inside blocks. */
    public static final int MAX_NESTING = 200;

    /** The height of the syntax tree, which chains such as {@code a + b + c} raise without any bracket. */
    static final int MAX_TREE_HEIGHT = 2500;

    /** A dotted name in an import. The linker looks up each package above it. */
    static final int MAX_MODULE_NAME = 500;

    /** CPython's limit, there because reading decimal digits takes quadratic time. */
    static final int MAX_DECIMAL_DIGITS = 4300;

    private SourceLimits() {}
}
