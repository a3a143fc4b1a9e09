package dev.pitelier.lsp;

/**
 * Where a question is asked. It carries the asker's own text, which may be ahead of what the server has saved.
 *
 * @param path relative to the project's root
 * @param line counted from 0
 * @param character counted from 0, in UTF-16 units
 */
public record Cursor(String path, String text, int line, int character) {}
