package dev.pitelier.ide.session;

import dev.pitelier.assets.check.Checker;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.background.Debouncer;
import dev.pitelier.ide.history.History;
import dev.pitelier.ide.history.HistoryRoom;
import dev.pitelier.ide.history.HostedBranch;
import dev.pitelier.ide.history.Update;
import dev.pitelier.ide.live.Operation;
import dev.pitelier.ide.live.Origin;
import dev.pitelier.ide.live.Workspace;
import dev.pitelier.ide.live.Writer;
import dev.pitelier.ide.problems.Problems;
import dev.pitelier.ide.projects.ProjectFolder;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** All that is in memory for one branch of one project, shared by the sessions on it. */
final class OpenBranch implements AutoCloseable {
    private static final Duration NOTE_EDITS_EVERY = Duration.ofSeconds(2);

    final String name;
    final Workspace workspace;
    final History history;
    final Problems problems;
    final SceneEdits scenes = new SceneEdits();
    final List<EditorSession> sessions = new CopyOnWriteArrayList<>();
    private final Map<Class<?>, AutoCloseable> companions = new HashMap<>();
    private volatile boolean closed;
    private volatile boolean editedSinceCheckpoint;

    OpenBranch(
            String name, ProjectFolder folder, @Nullable Repository bare, Writer writer, Quotas quotas, Runnable edited)
            throws IOException {
        this.name = name;
        workspace = new Workspace(
                folder.files(name),
                folder.state(name),
                writer,
                quotas,
                folder.local().isPresent());
        history = bare == null
                ? History.local(folder.files(name))
                : History.hosted(new HistoryRoom(bare, quotas), name, workspace::files);
        var checker = new Checker();
        problems = new Problems(
                workspace::files,
                files -> checker.check(files).diagnostics(),
                found -> announce(new ProjectEvent.ProblemsChanged(found)));
        var noteEdited = new Debouncer(NOTE_EDITS_EVERY, () -> {
            if (!closed) {
                edited.run();
            }
        });
        workspace.listen(change -> {
            editedSinceCheckpoint = true;
            scenes.follow(change);
            announce(new ProjectEvent.Changed(change));
            if (!present().isEmpty()) {
                problems.recheckSoon();
            }
            noteEdited.request();
        });
    }

    HostedBranch hosted() {
        return history.hosted().orElseThrow(() -> Refusal.invalid("In a local folder, use git for that."));
    }

    /** Changes the live files for a merge or a push, on the writer. It is nobody's to undo, since a commit goes with it. */
    void take(Update update, Account from) {
        workspace.applyInTurn(Origin.of(from.id()), new Operation.Intake(draft -> {
            update.deleted().forEach(draft::delete);
            update.deleted().forEach(draft::prune);
            update.moved().forEach(draft::move);
            update.moved().keySet().forEach(draft::prune);
            update.written().forEach(path -> draft.write(path, update.content().read(path)));
        }));
    }

    /** Keeps a copy of the live files, if they have changed. A failure only costs that copy. */
    void checkpoint() {
        if (!editedSinceCheckpoint || history.hosted().isEmpty()) {
            return;
        }
        editedSinceCheckpoint = false;
        try {
            history.prepare();
            if (workspace.inTurn(() -> hosted().checkpoint("Automatic"))) {
                announce(new ProjectEvent.HistoryChanged());
            }
        } catch (Refusal e) {
            editedSinceCheckpoint = true;
            LoggerFactory.getLogger(OpenBranch.class).warn("A checkpoint was not made: {}", e.getMessage());
        }
    }

    void join(EditorSession session) {
        if (session.isPresent() && present().isEmpty()) {
            problems.recheckSoon();
        }
        sessions.add(session);
        announcePresence(session);
    }

    void leave(EditorSession session) {
        if (sessions.remove(session)) {
            announcePresence(session);
        }
    }

    /** Only a person's first and last session change who is here. */
    private void announcePresence(EditorSession moved) {
        if (moved.isPresent()
                && sessions.stream()
                        .noneMatch(other -> other != moved
                                && other.isPresent()
                                && other.account().id().equals(moved.account().id()))) {
            announce(new ProjectEvent.PresenceChanged(present()));
        }
    }

    List<Account> present() {
        return sessions.stream()
                .filter(EditorSession::isPresent)
                .map(EditorSession::account)
                .distinct()
                .toList();
    }

    void announce(ProjectEvent event) {
        sessions.forEach(session -> session.deliver(event));
    }

    synchronized <T extends AutoCloseable> T companion(Class<T> type, BiFunction<Workspace, Problems, T> maker) {
        return type.cast(companions.computeIfAbsent(type, missing -> maker.apply(workspace, problems)));
    }

    @Override
    public synchronized void close() {
        closed = true;
        for (AutoCloseable companion : companions.values()) {
            try {
                companion.close();
            } catch (Exception e) {
                LoggerFactory.getLogger(OpenBranch.class).warn("Could not close a project's helper", e);
            }
        }
        checkpoint();
        workspace.close();
        history.close();
    }
}
