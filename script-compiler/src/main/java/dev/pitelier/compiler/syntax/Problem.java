package dev.pitelier.compiler.syntax;

/**
 * Something wrong with a script: where, what, and how to mend it.
 *
 * @param message CPython's wording wherever it has one, since that is what people search for
 * @param fix a sentence for a beginner
 */
public record Problem(Kind kind, Span span, String message, String fix) {
    /** What sort of problem it is. The first three are Python's exception types. */
    public enum Kind {
        SYNTAX("SyntaxError"),
        INDENTATION("IndentationError"),
        TABS("TabError"),
        /** Valid Python that asks for something this Python lacks. */
        UNSUPPORTED("SyntaxError"),
        /** Code that runs, but is very likely a mistake. */
        WARNING("SyntaxWarning");

        private final String pythonName;

        Kind(String pythonName) {
            this.pythonName = pythonName;
        }

        /** The name that heads the message in a traceback. */
        public String pythonName() {
            return pythonName;
        }
    }

    public static Problem unsupported(Span span, String message, String fix) {
        return new Problem(Kind.UNSUPPORTED, span, message, fix);
    }

    public static Problem warning(Span span, String message, String fix) {
        return new Problem(Kind.WARNING, span, message, fix);
    }

    /** The line, counted from 1. */
    public int line() {
        return span.line();
    }

    /** The column, counted from 1 in UTF-16 units. */
    public int column() {
        return span.column() + 1;
    }

    public boolean isError() {
        return kind != Kind.WARNING;
    }
}
