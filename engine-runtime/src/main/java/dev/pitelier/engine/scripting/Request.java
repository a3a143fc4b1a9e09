package dev.pitelier.engine.scripting;

import dev.pitelier.engine.pack.Bytes;

/**
 * Something that a test or a tool asks of a running game's scripts. It may change the game, so replays hold it.
 *
 * @param target a node's id, or the {@code res://} path of a script for its module
 * @param component the class name of one of the node's components; empty for the node itself
 * @param data {@link PlainData}: the value to set, or the tuple of positional and the dict of keyword arguments
 */
public record Request(String target, String component, Kind kind, String name, Bytes data) {
    /** What to do with the attribute. */
    public enum Kind {
        GET,
        SET,
        CALL
    }

    /** How a request went. */
    public sealed interface Answer {}

    /** The value that was read or returned, as {@link PlainData}. Any other object is the dict of its attributes. */
    public record Data(Bytes value) implements Answer {}

    /** The attribute that was read can be called. */
    public record Function() implements Answer {}

    /**
     * Python raised.
     *
     * @param type the name of the nearest built-in exception class
     */
    public record Raised(String type, String message) implements Answer {}
}
