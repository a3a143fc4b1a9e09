package dev.pitelier.engine.debugging;

/**
 * One row of a list of values.
 *
 * @param id names it in a path
 * @param type the name of its Python type
 * @param opens whether it has rows of its own
 */
public record Variable(String id, String name, String text, String type, boolean opens) {}
