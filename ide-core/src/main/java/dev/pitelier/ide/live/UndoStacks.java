package dev.pitelier.ide.live;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One person's steps in one branch, the latest last. Typing is not among them: the code editor undoes that itself. */
record UndoStacks(List<Step> done, List<Step> undone) {
    static final UndoStacks EMPTY = new UndoStacks(List.of(), List.of());
    private static final int MAX_STEPS = 200;
    private static final long MAX_WEIGHT = 32_000_000;

    UndoStacks afterDoing(Step step) {
        Optional<Step> joined =
                done.isEmpty() ? Optional.empty() : done.getLast().joinedWith(step);
        return new UndoStacks(
                joined.map(both -> pushed(popped(done), both)).orElseGet(() -> pushed(done, step)), List.of());
    }

    /** After an undo that came to {@code reversal}, or that was impossible and is forgotten. */
    UndoStacks afterUndoing(@Nullable Step reversal) {
        return new UndoStacks(popped(done), reversal == null ? undone : pushed(undone, reversal));
    }

    UndoStacks afterRedoing(@Nullable Step reversal) {
        return new UndoStacks(reversal == null ? done : pushed(done, reversal), popped(undone));
    }

    Stream<Content> contents() {
        return Stream.concat(done.stream(), undone.stream())
                .flatMap(step -> step.files().stream())
                .flatMap(FileChange::contents);
    }

    private static List<Step> popped(List<Step> steps) {
        return List.copyOf(steps.subList(0, steps.size() - 1));
    }

    private static List<Step> pushed(List<Step> steps, Step step) {
        var kept = new ArrayDeque<Step>(List.of(step));
        long weight = step.weight();
        for (Step earlier : steps.reversed()) {
            weight += earlier.weight();
            if (kept.size() == MAX_STEPS || weight > MAX_WEIGHT) {
                break;
            }
            kept.addFirst(earlier);
        }
        return List.copyOf(kept);
    }
}
