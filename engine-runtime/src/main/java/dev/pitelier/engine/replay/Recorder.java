package dev.pitelier.engine.replay;

import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.saving.SaveStore;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects a {@link Replay} as a game runs. */
public final class Recorder {
    private final long seed;
    private final String scene;
    private final List<Replay.Step> steps = new ArrayList<>();
    private final List<Replay.SaveAnswer> saves = new ArrayList<>();
    private double frameSeconds;
    private int frameCount;

    public Recorder(long seed, String scene) {
        this.seed = seed;
        this.scene = scene;
    }

    public void frame(double seconds) {
        if (seconds != frameSeconds) {
            closeFrames();
            frameSeconds = seconds;
        }
        frameCount++;
    }

    public void add(Replay.Step step) {
        closeFrames();
        steps.add(step);
    }

    /** The store, with its answers recorded. */
    public SaveStore watching(SaveStore store) {
        return new SaveStore() {
            @Override
            public byte @Nullable [] read(String name) {
                return answer(name, () -> store.read(name));
            }

            @Override
            public void write(String name, byte @Nullable [] bytes) {
                answer(name, () -> {
                    store.write(name, bytes);
                    return null;
                });
            }
        };
    }

    /** The run so far. */
    public Replay replay() {
        closeFrames();
        return new Replay(seed, scene, List.copyOf(steps), List.copyOf(saves));
    }

    private byte @Nullable [] answer(String name, Supplier<byte @Nullable []> access) {
        try {
            byte[] bytes = access.get();
            saves.add(new Replay.SaveAnswer(name, bytes == null ? null : Bytes.of(bytes), null));
            return bytes;
        } catch (RuntimeException e) {
            saves.add(new Replay.SaveAnswer(name, null, String.valueOf(e.getMessage())));
            throw e;
        }
    }

    private void closeFrames() {
        if (frameCount > 0) {
            steps.add(new Replay.Frames(frameSeconds, frameCount));
            frameCount = 0;
        }
    }
}
