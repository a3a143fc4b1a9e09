package dev.pitelier.engine.pack;

/**
 * A class in a script.
 *
 * @param className empty for the script's only node class
 */
public record ScriptRef(String path, String className) {}
