package dev.pitelier.ide.preview;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.packing.Build;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.background.Debouncer;
import dev.pitelier.ide.live.Change;
import dev.pitelier.ide.live.Origin;
import dev.pitelier.ide.problems.Problem;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.ProjectEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Status;
import org.jspecify.annotations.Nullable;

/**
 * One person's running game. It takes their scene edits at once, what they type when they press Ctrl+S, and their
 * teammates' changes when they accept them.
 */
public final class GameFeed implements Feed {
    private final Previews previews;
    private final AccountId account;
    private final Listener listener;
    private final Debouncer refreshes = new Debouncer(Duration.ZERO, this::refresh);
    private final Runnable stopListening;
    private final Set<ResPath> typed = ConcurrentHashMap.newKeySet();
    private final Set<ResPath> pending = new ConcurrentSkipListSet<>();

    private volatile boolean wanted = true;
    private @Nullable Pack sent;
    private Status status = new Status(List.of(), List.of(), List.of());

    /** @param resumed whether the game is running already, from a connection that was lost */
    public GameFeed(EditorSession session, boolean resumed, Listener listener) {
        this.listener = listener;

        account = session.account().id();
        previews = Previews.of(session);
        stopListening = session.listen(this::hear);
        if (resumed) {
            // What the game has of each script is not known, so the next Ctrl+S sends them all.
            Set<ResPath> scripts = session.files().list().stream()
                    .filter(path -> path.kind() == FileKind.SCRIPT)
                    .collect(Collectors.toSet());
            typed.addAll(scripts);
            sent = Patches.without(previews.latest().pack(), scripts);
        } else {
            refreshes.request();
        }
    }

    private void hear(ProjectEvent event) {
        if (event instanceof ProjectEvent.TypingApplied) {
            release(typed);
        } else if (event instanceof ProjectEvent.Changed(Change change)) {
            if (!change.origin().account().equals(account) && !change.origin().equals(Origin.OUTSIDE)) {
                if (pending.addAll(change.paths().stream()
                        .filter(path -> !path.equals(ResPath.ASSET_MANIFEST))
                        .toList())) {
                    refreshes.request();
                }
            } else if (change.typed()) {
                typed.addAll(change.paths());
            } else {
                release(change.paths());
            }
        }
    }

    /** Takes the teammates' changes. */
    public void accept() {
        release(pending);
    }

    private void release(Set<ResPath> files) {
        Set<ResPath> paths = Set.copyOf(files);
        typed.removeAll(paths);
        pending.removeAll(paths);
        wanted = true;
        refreshes.request();
    }

    private synchronized void refresh() {
        if (wanted) {
            wanted = false;
            send(previews.latest());
        }
        status = new Status(status.problems(), sent == null ? List.of() : List.copyOf(pending), status.stale());
        listener.status(status);
    }

    private void send(Build build) {
        var blocking = new ArrayList<Problem>();
        var stale = new TreeSet<ResPath>();
        var held = new HashSet<ResPath>();
        for (Diagnostic found :
                build.problems().stream().filter(Diagnostic::isError).toList()) {
            Optional<ResPath> file =
                    Optional.ofNullable(found.location().file()).flatMap(ResPath::tryOf);
            if (file.filter(path -> previews.isTeammates(path, account)).isPresent()) {
                stale.add(file.get());
            } else if (sent == null || file.filter(typed::contains).isEmpty()) {
                blocking.add(Problem.of(found));
            }
        }
        status = new Status(blocking, List.of(), List.copyOf(stale));
        if (sent != null) {
            Stream.of(typed, pending, build.outdated()).forEach(held::addAll);
            Pack patch = Patches.without(build.pack().since(sent), held);
            if (!Patches.isEmpty(patch)) {
                sent = sent.with(patch);
                listener.pack(PackFormat.write(patch), false);
            }
        } else if (blocking.isEmpty()) {
            sent = build.pack();
            listener.pack(PackFormat.write(sent), true);
        }
    }

    @Override
    public void close() {
        stopListening.run();
    }
}
