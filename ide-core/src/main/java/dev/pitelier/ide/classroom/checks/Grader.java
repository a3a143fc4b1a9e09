package dev.pitelier.ide.classroom.checks;

import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Runs a project's game tests outside this JVM, with caps on time and memory. The command that starts the server supplies it. */
public interface Grader {
    /** For a server that has no classes, such as that of {@code pitelier edit}. */
    Grader NONE = (project, replays) -> {
        throw Refusal.invalid("This server cannot run checks. Start it with pitelier serve.");
    };

    /**
     * @param file the test's file, as a {@code res://} path
     * @param message why it failed
     * @param values the failed line, and then the values in it
     */
    record Result(
            String file,
            String name,
            String description,
            boolean passed,
            String message,
            List<String> values,
            Optional<Path> replay) {}

    /** @throws Refusal in words for the student, if the run was cut off or could not start */
    List<Result> run(Path project, Path replays) throws IOException, InterruptedException;

    /** Ends the runs under way, which then throw {@link InterruptedException}. */
    default void stop() {}
}
