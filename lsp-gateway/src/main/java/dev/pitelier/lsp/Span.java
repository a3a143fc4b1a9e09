package dev.pitelier.lsp;

import org.eclipse.lsp4j.Range;

/** A stretch of a project's file. Lines and UTF-16 columns count from 0, and the end is not included. */
public record Span(String path, int line, int character, int endLine, int endCharacter) {
    static Span of(String path, Range range) {
        return new Span(
                path,
                range.getStart().getLine(),
                range.getStart().getCharacter(),
                range.getEnd().getLine(),
                range.getEnd().getCharacter());
    }
}
