package dev.pitelier.web.browser;

import dev.pitelier.engine.chunks.WorldStore;
import dev.pitelier.engine.input.Key;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** Keeps worlds in the page's IndexedDB. */
public final class WebWorlds implements WorldStore {
    /** {@code WorldShelf} in worlds.ts. */
    public interface Shelf extends JSObject {
        Lookup read(String world, int column, int row);

        void put(String world, int column, int row, Int8Array bytes);

        void commit();

        void setAside(String world, int column, int row);

        void erase(String world);

        /** Empty when there is none. */
        String takeFailure();
    }

    /** {@code Lookup} in worlds.ts. */
    public interface Lookup extends JSObject {
        boolean isDone();

        boolean isFound();

        Int8Array bytes();
    }

    private final Shelf shelf;

    WebWorlds(Shelf shelf) {
        this.shelf = shelf;
    }

    @Override
    public Reading read(Key key) {
        Lookup lookup = shelf.read(key.world(), key.column(), key.row());
        return new Reading() {
            @Override
            public boolean isDone() {
                return lookup.isDone();
            }

            @Override
            public byte @Nullable [] bytes() {
                return lookup.isFound() ? ByteBridge.toJava(lookup.bytes()) : null;
            }
        };
    }

    @Override
    public void write(Map<Key, byte[]> chunks) {
        chunks.forEach((key, bytes) -> shelf.put(key.world(), key.column(), key.row(), ByteBridge.toScript(bytes)));
        shelf.commit();
    }

    @Override
    public void setAside(Key key) {
        shelf.setAside(key.world(), key.column(), key.row());
    }

    @Override
    public void erase(String world) {
        shelf.erase(world);
    }

    @Override
    public @Nullable String takeFailure() {
        String failure = shelf.takeFailure();
        return failure.isEmpty() ? null : failure;
    }
}
