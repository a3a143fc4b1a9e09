package dev.pitelier.lsp;

/** Something that Pyright finds wrong. */
public record Finding(Span span, boolean error, String message) {}
