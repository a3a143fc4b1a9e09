package dev.pitelier.engine.chunks;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a platform keeps the changed chunks of one game's worlds. No call blocks or throws: compressing and storing
 * happen off the frame's thread. A read always sees what earlier calls did, even if the device refused to keep that.
 */
public interface WorldStore extends AutoCloseable {
    /** Which chunk of which world. */
    record Key(String world, int column, int row) {}

    /** A read that is under way. */
    interface Reading {
        boolean isDone();

        /** Once it is done: what was written, or null if nothing was. What cannot be unpacked comes as it is stored. */
        byte @Nullable [] bytes();
    }

    Reading read(Key key);

    /** Stores all of these chunks, or none. */
    void write(Map<Key, byte[]> chunks);

    /** Moves a damaged chunk to where it is kept but never read. */
    void setAside(Key key);

    /** Forgets every chunk of a world. */
    void erase(String world);

    /** Why the device has refused since the last call, in words for the player; or null. */
    @Nullable
    String takeFailure();

    /** Waits until all that was written is stored. */
    @Override
    default void close() {}
}
