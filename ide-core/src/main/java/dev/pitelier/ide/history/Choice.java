package dev.pitelier.ide.history;

import dev.pitelier.assets.merge.Conflict;
import dev.pitelier.assets.project.ContentHash;

/**
 * One thing that both sides of a merge changed, and the two values to choose from.
 *
 * @param key names it among the answers. It changes if either value does, so an answer never outlives its question
 */
public record Choice(String key, String path, String label, String ours, String theirs) {
    static Choice of(String path, Conflict conflict, String versions) {
        return new Choice(
                ContentHash.hex(String.join("\n", path, conflict.key(), versions)),
                path,
                conflict.label(),
                conflict.ours(),
                conflict.theirs());
    }
}
