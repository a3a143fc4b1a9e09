package dev.pitelier.engine.saving;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a platform keeps one game's saves. A name has only ASCII letters, digits, {@code _} and {@code -}. */
public interface SaveStore {
    /** What was last written under the name, or null. Throws a RuntimeException that says why it could not. */
    byte @Nullable [] read(String name);

    /** Replaces a save wholly or not at all; null deletes it. Throws a RuntimeException that says why it could not. */
    void write(String name, byte @Nullable [] bytes);

    /** A store that lasts as long as the object does. */
    static SaveStore inMemory() {
        Map<String, byte[]> saves = new HashMap<>();
        return new SaveStore() {
            @Override
            public byte @Nullable [] read(String name) {
                return saves.get(name);
            }

            @Override
            public void write(String name, byte @Nullable [] bytes) {
                if (bytes == null) {
                    saves.remove(name);
                } else {
                    saves.put(name, bytes);
                }
            }
        };
    }
}
