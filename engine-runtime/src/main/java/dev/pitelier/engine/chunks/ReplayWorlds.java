package dev.pitelier.engine.chunks;

import dev.pitelier.engine.input.Key;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The store of a replay. It keeps to memory, unless someone takes the game over and plays on. */
public final class ReplayWorlds implements WorldStore {
    private final WorldStore live;
    private final MemoryWorlds replayed = new MemoryWorlds();
    private WorldStore current = replayed;

    public ReplayWorlds(WorldStore live) {
        this.live = live;
    }

    /** Hands what the replay has changed to the live store, and uses that from now on. */
    public void goLive() {
        replayed.moveTo(live);
        current = live;
    }

    @Override
    public Reading read(Key key) {
        return current.read(key);
    }

    @Override
    public void write(Map<Key, byte[]> chunks) {
        current.write(chunks);
    }

    @Override
    public void setAside(Key key) {
        current.setAside(key);
    }

    @Override
    public void erase(String world) {
        current.erase(world);
    }

    @Override
    public @Nullable String takeFailure() {
        return current.takeFailure();
    }
}
