package dev.pitelier.templates;

import java.util.Objects;
import java.util.SortedMap;

/**
 * A starter game.
 *
 * @param id what {@code pitelier new --template} takes
 */
public record Template(String id, String title, String description) {
    /** The project's files, by path from its root. There is no asset manifest or {@code .gitignore} among them. */
    public SortedMap<String, byte[]> files() {
        return ResourceFolder.read("games/" + id);
    }

    /** A 16:9 PNG of the game being played. */
    public byte[] picture() {
        return Objects.requireNonNull(ResourceFolder.read("pictures").get(id + ".png"), id);
    }
}
