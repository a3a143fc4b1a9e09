package dev.pitelier.ide.live;

import dev.pitelier.ide.rules.Refusal;

/** How an operation ended. */
public sealed interface Outcome {
    /** It is on the disk. {@code revision} is the new version of each document that it changed. */
    record Saved(long revision) implements Outcome {}

    record Refused(Refusal refusal) implements Outcome {}
}
