package dev.pitelier.lsp;

/** One edit of a rename. */
public record Replacement(Span span, String text) {}
