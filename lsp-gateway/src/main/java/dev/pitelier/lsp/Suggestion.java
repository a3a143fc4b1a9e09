package dev.pitelier.lsp;

/** One completion. {@code kind} is the protocol's name for it, in lower case; {@code order} sorts the list. */
public record Suggestion(String label, String kind, String insert, String order) {}
