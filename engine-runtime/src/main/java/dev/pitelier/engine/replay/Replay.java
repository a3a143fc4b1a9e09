package dev.pitelier.engine.replay;

import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.saving.SaveStore;
import dev.pitelier.engine.scripting.Request;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A recorded run.
 *
 * @param scene the scene that it started in
 * @param steps what the platform did, in order
 * @param saves what the save store answered, in order
 * @param origin null unless it was made to be handed on
 */
public record Replay(
        long seed,
        String scene,
        List<Step> steps,
        List<SaveAnswer> saves,
        @Nullable Origin origin) {
    public Replay(long seed, String scene, List<Step> steps, List<SaveAnswer> saves) {
        this(seed, scene, steps, saves, null);
    }

    /** One thing that the platform did to the game. */
    public sealed interface Step {}

    /** It sent an event. */
    public record Event(InputEvent event) implements Step {}

    /** It ran frames of the same length. */
    public record Frames(double seconds, int count) implements Step {}

    /** It asked something of the scripts. */
    public record Asked(Request request) implements Step {}

    /** It let a background job's result arrive with the next frame. */
    public record Arrived(int job) implements Step {}

    /** It let chunks of a streaming world arrive, with any bytes that were read; or it said that storage failed. */
    public record Streamed(Bytes news) implements Step {}

    /** It applied a patch. */
    public record Patch(Pack patch) implements Step {}

    /**
     * The answer to one read or write.
     *
     * @param name the save's; empty in a replay of version 1
     * @param failure why the store refused, or null
     */
    public record SaveAnswer(
            String name, @Nullable Bytes read, @Nullable String failure) {}

    /** How many frames it has. */
    public int frames() {
        int frames = 0;
        for (Step step : steps) {
            frames += step instanceof Frames run ? run.count : 0;
        }
        return frames;
    }

    /** A store that answers as the recorded one did, and keeps nothing past the run. */
    public SaveStore saveStore() {
        return new RecordedSaves(saves);
    }

    public Replay from(Origin recordedOn) {
        return new Replay(seed, scene, steps, saves, recordedOn);
    }

    /** The same input for edited scripts: without the run's own edits, and with the saves as it first found them. */
    public Replay forNewCode() {
        List<Step> input = new ArrayList<>(steps);
        input.removeIf(step -> step instanceof Patch);
        Set<String> names = new HashSet<>();
        List<SaveAnswer> first = new ArrayList<>(saves);
        first.removeIf(answer -> !answer.name.isEmpty() && !names.add(answer.name));
        return new Replay(seed, scene, input, first);
    }
}
