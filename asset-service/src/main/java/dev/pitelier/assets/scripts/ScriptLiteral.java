package dev.pitelier.assets.scripts;

import dev.pitelier.assets.diagnostics.Location;

/** A string in a script that names something of the project. */
public record ScriptLiteral(Role role, String text, Location location) {
    public enum Role {
        /** A whole {@code res://} or {@code uid://}. */
        FILE,
        /** The first argument of {@code pite.play}. */
        SOUND,
        /** The start of a {@code res://} path that the script completes. */
        FILE_PREFIX,
        /** For {@code self.get_node}, {@code pite.child} or {@code pite.node}. */
        NODE_PATH,
        ACTION
    }
}
