package dev.pitelier.headless.gametest;

import dev.pitelier.engine.replay.Replay;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How one test ended.
 *
 * @param file the test file's {@code res://} path
 * @param name the function's name, or {@code Class.method}; empty when the file itself could not be run
 * @param description the first line of its docstring, or empty
 * @param output what the test and its games printed
 */
public record TestResult(
        String file,
        String name,
        String description,
        @Nullable Failure failure,
        List<String> output) {
    /**
     * Why it failed.
     *
     * @param file where, which may be a helper beside the test
     * @param sourceLine the text of that line
     * @param values the parts of a failed {@code assert}, each with its value as Python prints it
     * @param replay the last game that the test started, up to the failure
     */
    public record Failure(
            String file,
            int line,
            String sourceLine,
            String message,
            Map<String, String> values,
            @Nullable Replay replay) {}

    public boolean passed() {
        return failure == null;
    }
}
