package dev.pitelier.compiler.syntax;

/**
 * A stretch of source. Lines count from 1. Columns count UTF-16 units from 0, as editors and LSP do; a byte-order
 * mark takes no column, and the end is exclusive.
 */
public record Span(int line, int column, int endLine, int endColumn) {
    /** From the start of this span to the end of {@code last}. */
    public Span to(Span last) {
        return new Span(line, column, last.endLine, last.endColumn);
    }

    /** The one column that follows this span, where something that is missing should have stood. */
    public Span after() {
        return new Span(endLine, endColumn, endLine, endColumn + 1);
    }
}
