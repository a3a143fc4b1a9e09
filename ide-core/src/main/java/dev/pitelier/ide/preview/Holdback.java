package dev.pitelier.ide.preview;

import dev.pitelier.assets.merge.Conflict;
import dev.pitelier.assets.merge.Merged;
import dev.pitelier.assets.merge.Merger;
import dev.pitelier.assets.merge.Side;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.live.Change;
import dev.pitelier.ide.live.Origin;
import dev.pitelier.ide.live.Snapshot;
import dev.pitelier.ide.text.Lines;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;

/**
 * What one person's running game is not to have yet: their own typing, and their teammates' changes. For a text file
 * that a teammate has changed, it keeps the text as it would be with this person's changes alone.
 *
 * <p>News may come on any thread, and only counts from the next {@link #catchUp}, so that no merge holds up the writer.
 * That method and those that read belong to one thread at a time.
 */
final class Holdback {
    private final AccountId account;
    private final Queue<Runnable> news = new ConcurrentLinkedQueue<>();
    private final Set<ResPath> typed = new HashSet<>();
    private final Set<ResPath> pending = new TreeSet<>();
    private final Map<ResPath, String> ownTexts = new HashMap<>();
    private volatile Snapshot lastHeard;
    private Snapshot files;

    Holdback(AccountId account, Snapshot files) {
        this.account = account;
        this.files = files;
        lastHeard = files;
    }

    /** What other programs do to a local folder is this person's own work. */
    boolean isOwn(Change change) {
        return change.origin().account().equals(account) || change.origin().equals(Origin.OUTSIDE);
    }

    /** Call it on the writer, where the working folder still has what a change replaces. */
    void hear(Change change) {
        var before = new HashMap<ResPath, String>();
        var after = new HashMap<ResPath, String>();
        for (ResPath path : change.written()) {
            if (path.kind().isText() || path.extension().equals("toml")) {
                ResPath former = change.moved().entrySet().stream()
                        .filter(move -> move.getValue().equals(path))
                        .map(Map.Entry::getKey)
                        .findAny()
                        .orElse(path);
                lastHeard.editableText(former).ifPresent(text -> before.put(path, text));
                change.files().editableText(path).ifPresent(text -> after.put(path, text));
            }
        }
        lastHeard = change.files();
        news.add(() -> {
            files = change.files();
            if (isOwn(change)) {
                take(change, before, after);
            } else {
                hold(change, before);
            }
        });
    }

    void holdAsTyped(Set<ResPath> paths) {
        news.add(() -> typed.addAll(paths));
    }

    void releaseTyping() {
        news.add(typed::clear);
    }

    void releaseTeammates() {
        news.add(() -> {
            typed.removeAll(pending);
            pending.clear();
            ownTexts.clear();
        });
    }

    void catchUp() {
        for (Runnable next = news.poll(); next != null; next = news.poll()) {
            next.run();
        }
    }

    private void hold(Change change, Map<ResPath, String> before) {
        ownTexts.keySet().removeAll(change.deleted());
        ownTexts.keySet().removeAll(change.moved().keySet());
        for (ResPath path : change.paths()) {
            if (pending.add(path) && before.containsKey(path) && !change.moved().containsValue(path)) {
                ownTexts.put(path, before.get(path));
            }
        }
    }

    private void take(Change change, Map<ResPath, String> before, Map<ResPath, String> after) {
        pending.removeAll(change.deleted());
        ownTexts.keySet().removeAll(change.deleted());
        change.moved().forEach((from, to) -> {
            pending.remove(from);
            // The game needs the file at its new path, so one with no text of its own cannot wait.
            Optional.ofNullable(ownTexts.remove(from)).ifPresent(text -> {
                ownTexts.put(to, text);
                pending.add(to);
            });
        });
        before.forEach((path, was) -> ownTexts.computeIfPresent(
                path, (same, own) -> withChange(path, own, was, after.getOrDefault(path, was), change.typed())));
        if (change.typed()) {
            typed.addAll(change.paths());
        } else {
            typed.removeAll(change.paths());
        }
    }

    /** Carries a change over to the person's own text. One to a line that a teammate changed waits with that line. */
    private static String withChange(ResPath path, String own, String before, String after, boolean typed) {
        if (typed || (!path.kind().isToml() && !path.extension().equals("toml"))) {
            return Lines.merge(before, after, own).orElse(own);
        }
        Merged merged = Merger.merge(path, before, after, own, Map.of());
        Map<String, Side> choices = merged.conflicts().stream()
                .filter(Holdback::bringsTeammatesWork)
                .collect(Collectors.toMap(Conflict::key, conflict -> Side.THEIRS, (one, other) -> one));
        return choices.isEmpty()
                ? merged.text()
                : Merger.merge(path, before, after, own, choices).text();
    }

    /** A new value wins over a teammate's, but a change to a node or a layer that they added must not bring all of it. */
    private static boolean bringsTeammatesWork(Conflict conflict) {
        return conflict.key().equals(Merger.WHOLE_FILE)
                || (conflict.key().matches("/(node|instance|layer)/[^/]+")
                        && Set.of("(none)", "(deleted)").contains(conflict.theirs()));
    }

    /** The files that teammates have changed, sorted. */
    List<ResPath> pending() {
        return pending.stream()
                .filter(path -> !path.equals(ResPath.ASSET_MANIFEST))
                .toList();
    }

    boolean isTyped(ResPath path) {
        return typed.contains(path);
    }

    /** The files of which the game is to take nothing now. */
    Set<ResPath> held() {
        var held = new HashSet<>(pending);
        held.removeAll(ownTexts.keySet());
        held.addAll(typed);
        return held;
    }

    /** The project with this person's own texts, if there are any. */
    Optional<ProjectFiles> ownFiles() {
        return ownTexts.isEmpty() ? Optional.empty() : Optional.of(new OverlaidFiles(files, Map.copyOf(ownTexts)));
    }
}
