package dev.pitelier.cli.terminal;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a command ended.
 *
 * @param data the envelope's {@code data}: maps, collections, strings, numbers, booleans and nulls
 * @param failure the envelope's {@code error.message}. People have already been told, so it is not printed for them
 */
public record Outcome(
        int exitCode,
        @Nullable Map<String, ?> data,
        @Nullable String failure) {
    public static Outcome ok() {
        return new Outcome(0, null, null);
    }

    public static Outcome ok(Map<String, ?> data) {
        return new Outcome(0, data, null);
    }

    /** The command did its work and found fault, as {@code check} does. */
    public static Outcome failed(String summary, Map<String, ?> data) {
        return new Outcome(1, data, summary);
    }
}
