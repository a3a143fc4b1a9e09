package dev.pitelier.engine.chunks;

import dev.pitelier.engine.input.Key;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A store that lasts as long as the object does, and answers at once. */
public final class MemoryWorlds implements WorldStore {
    private final Map<Key, byte[]> chunks = new HashMap<>();

    void moveTo(WorldStore other) {
        if (!chunks.isEmpty()) {
            other.write(chunks);
            chunks.clear();
        }
    }

    @Override
    public Reading read(Key key) {
        byte[] bytes = chunks.get(key);
        return new Reading() {
            @Override
            public boolean isDone() {
                return true;
            }

            @Override
            public byte @Nullable [] bytes() {
                return bytes;
            }
        };
    }

    @Override
    public void write(Map<Key, byte[]> written) {
        chunks.putAll(written);
    }

    @Override
    public void setAside(Key key) {
        chunks.remove(key);
    }

    @Override
    public void erase(String world) {
        chunks.keySet().removeIf(key -> key.world().equals(world));
    }

    @Override
    public @Nullable String takeFailure() {
        return null;
    }
}
