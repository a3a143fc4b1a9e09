package dev.pitelier.engine.replay;

import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.saving.SaveStore;
import dev.pitelier.engine.scripting.Request;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A recorded run.
 *
 * @param scene the scene that it started in
 * @param steps what the platform did, in order
 * @param saves what the save store answered, in order
 */
public record Replay(long seed, String scene, List<Step> steps, List<SaveAnswer> saves) {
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

    /** It applied a patch. */
    public record Patch(Pack patch) implements Step {}

    /**
     * The answer to one read or write.
     *
     * @param failure why the store refused, or null
     */
    public record SaveAnswer(@Nullable Bytes read, @Nullable String failure) {}

    /** How many frames it has. */
    public int frames() {
        int frames = 0;
        for (Step step : steps) {
            frames += step instanceof Frames run ? run.count : 0;
        }
        return frames;
    }

    /** A store that answers as the recorded one did, and keeps nothing. */
    public SaveStore saveStore() {
        Iterator<SaveAnswer> answers = saves.iterator();
        return new SaveStore() {
            @Override
            public byte @Nullable [] read(String name) {
                SaveAnswer answer = answers.hasNext() ? answers.next() : new SaveAnswer(null, null);
                if (answer.failure != null) {
                    throw new IllegalStateException(answer.failure);
                }
                return answer.read == null ? null : answer.read.array();
            }

            @Override
            public void write(String name, byte @Nullable [] bytes) {
                read(name);
            }
        };
    }
}
