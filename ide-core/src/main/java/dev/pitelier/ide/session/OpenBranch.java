package dev.pitelier.ide.session;

import dev.pitelier.assets.check.Checker;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.background.Debouncer;
import dev.pitelier.ide.history.History;
import dev.pitelier.ide.live.Workspace;
import dev.pitelier.ide.live.Writer;
import dev.pitelier.ide.problems.Problems;
import dev.pitelier.ide.projects.ProjectFolder;
import dev.pitelier.ide.rules.Quotas;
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
        history = bare == null ? History.local(folder.files(name)) : History.hosted(bare, name, workspace::files);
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
            scenes.follow(change);
            announce(new ProjectEvent.Changed(change));
            if (!present().isEmpty()) {
                problems.recheckSoon();
            }
            noteEdited.request();
        });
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
        workspace.close();
        history.close();
    }
}
