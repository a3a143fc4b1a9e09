package dev.pitelier.engine.console;

/**
 * Something that went wrong while the game went on.
 *
 * @param file a {@code res://} path, or empty
 * @param line from 1; zero when there is none
 * @param node the node's id, or empty
 * @param traceback the whole Python traceback, or empty
 */
public record Problem(Severity severity, String file, int line, String node, String message, String traceback) {
    /** How bad it is. */
    public enum Severity {
        /** The engine worked around it. */
        WARNING,
        /** A script raised, or something could not be loaded. */
        ERROR
    }

    /** One line: where, what, and which node. */
    public String summary() {
        String place = file.isEmpty() ? "" : file + (line > 0 ? ":" + line : "") + ": ";
        return place + message + (node.isEmpty() ? "" : " (node \"" + node + "\")");
    }
}
