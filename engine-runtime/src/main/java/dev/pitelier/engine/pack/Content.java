package dev.pitelier.engine.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The pack that a game is running, as a resource. Patches change it between frames. */
public final class Content {
    private final List<Consumer<Pack>> listeners = new ArrayList<>();
    private Pack pack;

    public Content(Pack pack) {
        this.pack = pack;
    }

    /** The whole game, with every patch so far. */
    public Pack pack() {
        return pack;
    }

    public Settings settings() {
        Settings settings = pack.settings();
        return settings == null ? Settings.DEFAULT : settings;
    }

    /** Hears of each patch, after {@link #pack()} has taken it in. {@link Pack#paths()} lists what it touches. */
    public void onPatch(Consumer<Pack> listener) {
        listeners.add(listener);
    }

    /** Takes in a patch. Platforms call {@code Game.patch}, which also records it. */
    public void apply(Pack patch) {
        pack = pack.with(patch);
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).accept(patch);
        }
    }
}
