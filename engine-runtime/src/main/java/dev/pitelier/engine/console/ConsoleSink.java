package dev.pitelier.engine.console;

/** Where a platform receives a game's output. */
public interface ConsoleSink {
    /** Drops everything. */
    ConsoleSink SILENT = new ConsoleSink() {};

    /** A printed line, without its line break. */
    default void line(String text) {}

    /** A problem, the first time that it happens. */
    default void problem(Problem problem) {}

    /** A problem has now happened this many times. Called for the 10th, the 100th, the 1,000th and so on. */
    default void repeated(Problem problem, int times) {}
}
