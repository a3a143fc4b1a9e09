package dev.pitelier.ide.preview;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.problems.Problem;
import java.util.List;

/** Keeps one engine in a browser supplied. Close it when that engine stops. */
public sealed interface Feed extends AutoCloseable permits ViewportFeed, GameFeed {
    /** Hears on a background thread, one call at a time. */
    interface Listener {
        /** A whole pack, or a patch to what was sent before. It has every edit up to {@code revision}, or that is 0. */
        void pack(byte[] bytes, boolean whole, long revision);

        void status(Status status);
    }

    /**
     * @param problems the errors that keep a game from starting, or a script from being reloaded
     * @param pending the files that teammates have changed since the game took them
     * @param stale teammates' broken files, whose last good version plays instead
     */
    record Status(List<Problem> problems, List<ResPath> pending, List<ResPath> stale) {}

    /** Ends with its connection, though its engine may run on. */
    default void suspend() {
        close();
    }

    @Override
    void close();
}
