package dev.pitelier.ide.preview;

import dev.pitelier.assets.packing.Build;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.background.Debouncer;
import dev.pitelier.ide.live.Change;
import dev.pitelier.ide.live.Origin;
import dev.pitelier.ide.live.Snapshot;
import dev.pitelier.ide.live.Workspace;
import dev.pitelier.ide.session.EditorSession;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A branch's latest pack, built once for all its viewports and games. */
final class Previews implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofMillis(400);

    private final Workspace workspace;
    private final PackBuilder builder = PackBuilder.forPreview();
    private final Map<ResPath, AccountId> lastEditors = new ConcurrentHashMap<>();
    private final ParkedGames parked = new ParkedGames();
    private final Runnable stopListening;
    private @Nullable Build build;
    private long revision;

    private Previews(Workspace workspace) {
        this.workspace = workspace;
        // Building at every pause keeps each script's last good version, and leaves little to do at Ctrl+S.
        var builds = new Debouncer(PAUSE, this::latest);
        stopListening = workspace.listen(change -> {
            change.paths().forEach(path -> lastEditors.put(path, change.origin().account()));
            builds.request();
        });
        builds.request();
    }

    public static Previews of(EditorSession session) {
        return session.companion(Previews.class, (workspace, problems) -> new Previews(workspace));
    }

    synchronized Build latest() {
        Snapshot files = workspace.files();
        if (build == null || revision != files.revision()) {
            build = builder.build(files);
            revision = files.revision();
        }
        return build;
    }

    /** A builder for one game's own version of the files, which starts with all that has been converted so far. */
    PackBuilder forkBuilder() {
        return builder.fork();
    }

    /** See {@link Workspace#listen}. Unlike a session's events, these go on while a connection is lost. */
    Runnable listen(Consumer<Change> listener) {
        return workspace.listen(listener);
    }

    ParkedGames parked() {
        return parked;
    }

    /** Whether someone other than this person was the last to change a file. */
    boolean isTeammates(ResPath path, AccountId account) {
        AccountId editor = lastEditors.get(path);
        return editor != null && !editor.equals(account) && !editor.equals(Origin.OUTSIDE.account());
    }

    @Override
    public void close() {
        stopListening.run();
    }
}
