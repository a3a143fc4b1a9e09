package dev.pitelier.ide.preview;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.packing.Build;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.background.Debouncer;
import dev.pitelier.ide.live.Change;
import dev.pitelier.ide.problems.Problem;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.session.ProjectEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One person's running game. It takes their scene edits at once, what they type when they press Ctrl+S, and their
 * teammates' changes when they accept them.
 */
public final class GameFeed implements Feed {
    /** How many packs may be lost with a connection, for the game to carry on exactly where it was. */
    private static final int REMEMBERED_PACKS = 16;

    private final Previews previews;
    private final AccountId account;
    private final String name;
    private final Holdback holdback;
    private final Debouncer refreshes = new Debouncer(Duration.ZERO, this::refresh);
    private final Runnable stopHearingChanges;

    /** What the game has, by the number of packs that it has taken. */
    private final NavigableMap<Integer, Pack> sent = new TreeMap<>();

    private volatile boolean wanted;
    private volatile @Nullable Listener listener;
    private volatile Runnable stopHearingSession = () -> {};
    private volatile @Nullable Status told;
    private @Nullable PackBuilder ownBuilder;
    private Status status = new Status(List.of(), List.of(), List.of());

    private GameFeed(EditorSession session, String name) {
        this.name = name;
        account = session.account().id();
        previews = Previews.of(session);
        holdback = new Holdback(account, session.files());
        stopHearingChanges = previews.listen(this::hear);
    }

    /**
     * Starts feeding a game, or carries on with one whose connection was lost.
     *
     * @param run tells this game from the person's others, and stays the same on a new connection
     * @param taken the number of packs that it has taken so far
     */
    public static GameFeed of(EditorSession session, String run, int taken, Listener listener) {
        String name = session.account().id() + "/" + run;
        GameFeed feed = Previews.of(session).parked().take(name).orElse(null);
        if (feed != null && (taken == 0 || !feed.rewindTo(taken))) {
            feed.close();
            feed = null;
        }
        if (feed == null) {
            feed = new GameFeed(session, name);
            if (taken > 0) {
                feed.adopt(session.files(), taken);
            }
        }
        feed.connect(session, listener);
        return feed;
    }

    private synchronized boolean rewindTo(int taken) {
        sent.tailMap(taken, false).clear();
        return sent.containsKey(taken);
    }

    /** For a game that outlived the server. What it has of each script is not known, so the next Ctrl+S sends them all. */
    private synchronized void adopt(ProjectFiles files, int taken) {
        Set<ResPath> scripts = files.list().stream()
                .filter(path -> path.kind() == FileKind.SCRIPT)
                .collect(Collectors.toSet());
        holdback.holdAsTyped(scripts);
        sent.put(taken, Patches.without(previews.latest().pack(), scripts));
    }

    private void connect(EditorSession session, Listener connected) {
        listener = connected;
        stopHearingSession = session.listen(event -> {
            if (event instanceof ProjectEvent.TypingApplied) {
                holdback.releaseTyping();
                sendSoon();
            }
        });
        sendSoon();
    }

    private void hear(Change change) {
        holdback.hear(change);
        if (holdback.isOwn(change) && !change.typed()) {
            wanted = true;
        }
        refreshes.request();
    }

    /** Takes the teammates' changes. */
    public void accept() {
        holdback.releaseTeammates();
        sendSoon();
    }

    private void sendSoon() {
        wanted = true;
        refreshes.request();
    }

    private synchronized void refresh() {
        Listener to = listener;
        if (to != null && wanted) {
            wanted = false;
            send(to);
        }
        holdback.catchUp();
        var now = new Status(status.problems(), sent.isEmpty() ? List.of() : holdback.pending(), status.stale());
        if (to != null && !now.equals(told)) {
            told = now;
            to.status(now);
        }
    }

    private Build build() {
        // Built first, so that the holdback has heard of all that is in it.
        Build shared = previews.latest();
        if (sent.isEmpty()) {
            return shared;
        }
        holdback.catchUp();
        ProjectFiles own = holdback.ownFiles().orElse(null);
        if (own == null) {
            ownBuilder = null;
            return shared;
        }
        if (ownBuilder == null) {
            ownBuilder = previews.forkBuilder();
        }
        return ownBuilder.build(own);
    }

    private void send(Listener to) {
        if (sent.isEmpty()) {
            // A game starts with all that there is by then.
            holdback.releaseTeammates();
            holdback.releaseTyping();
        }
        Build build = build();
        var blocking = new ArrayList<Problem>();
        var stale = new TreeSet<ResPath>();
        for (Diagnostic found :
                build.problems().stream().filter(Diagnostic::isError).toList()) {
            Optional<ResPath> file =
                    Optional.ofNullable(found.location().file()).flatMap(ResPath::tryOf);
            if (file.filter(path -> previews.isTeammates(path, account)).isPresent()) {
                stale.add(file.get());
            } else if (sent.isEmpty() || file.filter(holdback::isTyped).isEmpty()) {
                blocking.add(Problem.of(found));
            }
        }
        status = new Status(blocking, List.of(), List.copyOf(stale));
        if (!sent.isEmpty()) {
            var held = new HashSet<>(holdback.held());
            held.addAll(build.outdated());
            Pack has = sent.lastEntry().getValue();
            Pack patch = Patches.without(build.pack().since(has), held);
            if (!Patches.isEmpty(patch)) {
                sent.put(sent.lastKey() + 1, has.with(patch));
                sent.headMap(sent.lastKey() - REMEMBERED_PACKS).clear();
                to.pack(PackFormat.write(patch), false, 0);
            }
        } else if (blocking.isEmpty()) {
            sent.put(1, build.pack());
            to.pack(PackFormat.write(build.pack()), true, 0);
        }
    }

    /** For a lost connection: the game may well be running still, and what it is not to have must not be forgotten. */
    @Override
    public void suspend() {
        disconnect();
        previews.parked().put(name, this);
    }

    private void disconnect() {
        listener = null;
        told = null;
        stopHearingSession.run();
    }

    @Override
    public void close() {
        disconnect();
        stopHearingChanges.run();
    }
}
