package dev.pitelier.ide.live;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.journal.Effect;
import dev.pitelier.ide.journal.Entry;
import dev.pitelier.ide.journal.Journal;
import dev.pitelier.ide.journal.Revision;
import dev.pitelier.ide.text.EditorText;
import dev.pitelier.ide.text.Splice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The journal in the workspace's terms: it writes steps down, replays them after a crash, and remembers what a
 * checkpoint must carry over. Used on the writer's thread only.
 */
final class Ledger implements AutoCloseable {
    /** Tabs whose sequence numbers are remembered. An outbox older than this many tabs might be applied twice. */
    private static final int MAX_CLIENTS = 10_000;

    final Revisions revisions = new Revisions();

    private final Journal journal;
    private final LinkedHashMap<String, Long> clients = new LinkedHashMap<>();
    private final Set<String> editors = new LinkedHashSet<>();
    private final Map<String, String> ids = new HashMap<>();

    /** The text that a replay would now give each path. A splice can be logged only against that. */
    private final Map<String, String> logged = new HashMap<>();

    private final Map<String, Effect> lastEffects = new LinkedHashMap<>();
    private final Map<String, Boolean> replayedFolders = new LinkedHashMap<>();
    private final FileTime lastWritten;
    private long revision;
    private long checkpointBytes;
    private boolean hasSteps;

    Ledger(Path file) throws IOException {
        lastWritten = Files.exists(file) ? Files.getLastModifiedTime(file) : FileTime.fromMillis(0);
        journal = new Journal(file, this::replay);
    }

    private void replay(Entry entry) {
        switch (entry) {
            case Entry.Checkpoint checkpoint -> {
                revision = checkpoint.revision();
                ids.putAll(checkpoint.ids());
                clients.putAll(checkpoint.clients());
                editors.addAll(checkpoint.editors());
                revisions.addAll(checkpoint.revisions());
            }
            case Entry.Step step -> {
                note(step);
                revisions.addAll(step.revisions());
                step.effects().forEach(this::replay);
            }
        }
    }

    private void replay(Effect effect) {
        String path = effect.path();
        switch (effect) {
            case Effect.Folder folder -> replayedFolders.put(path, folder.exists());
            case Effect.Splices splices -> {
                var text = (Effect.Text) requireNonNull(lastEffects.get(path));
                lastEffects.put(path, new Effect.Text(path, text.id(), Splice.apply(text.text(), splices.splices())));
            }
            case Effect.Text text -> {
                ids.put(path, text.id());
                lastEffects.put(path, text);
            }
            case Effect.Put put -> {
                ids.put(path, put.id());
                lastEffects.put(path, put);
            }
            case Effect.Delete delete -> {
                ids.remove(path);
                lastEffects.put(path, delete);
            }
        }
    }

    private void note(Entry.Step step) {
        hasSteps = true;
        revision = step.revision();
        if (!step.account().isEmpty() && !step.effects().isEmpty()) {
            editors.add(step.account());
        }
        if (!step.client().isEmpty()) {
            clients.putLast(new Origin(new AccountId(step.account()), step.client(), 0).key(), step.sequence());
            if (clients.size() > MAX_CLIENTS) {
                clients.pollFirstEntry();
            }
        }
    }

    /**
     * Writes out what the journal held when it was opened.
     *
     * @param shared whether other programs may have changed the folder since. Their work then stays, with ours beside it
     */
    void recover(WorkingFolder folder, Blobs blobs, boolean shared) throws IOException {
        replayedFolders.forEach((path, exists) -> folder.expectFolder(new ResPath(path), exists));
        for (Effect effect : lastEffects.values()) {
            var path = new ResPath(effect.path());
            Content content = effect instanceof Effect.Text text
                    ? new Content.Text(text.text())
                    : effect instanceof Effect.Put put ? blobs.named(put.blob()) : null;
            Path file = folder.files().locate(path);
            if (shared
                    && Files.isRegularFile(file)
                    && Files.getLastModifiedTime(file).compareTo(lastWritten) > 0) {
                if (content instanceof Content.Text text
                        && !EditorText.decode(Files.readAllBytes(file)).equals(Optional.of(text.text()))) {
                    folder.expect(
                            path.sibling(path.stem() + "_recovered_" + revision
                                    + path.name().substring(path.stem().length())),
                            content);
                }
            } else if (content == null) {
                folder.expectGone(path);
            } else {
                folder.expect(path, content);
            }
        }
        folder.catchUp();
        lastEffects.clear();
    }

    /** The id that a file had when the journal was last written. */
    DocumentId recordedId(ResPath path) {
        String id = ids.get(path.path());
        return id == null ? DocumentId.implied(path) : new DocumentId(id);
    }

    /** The entry for a step. It counts once {@link #append} has returned. */
    Entry.Step describe(Step step, Origin origin, long stepRevision, List<Revision> heard) {
        var effects = new ArrayList<Effect>();
        for (FileChange change : step.files()) {
            if (change.before() != null && !change.isTextEdit()) {
                effects.add(new Effect.Delete(change.before().path().path()));
                logged.remove(change.before().path().path());
            }
        }
        for (FileChange change : step.files()) {
            if (change.after() != null) {
                effects.add(describe(
                        change.id(),
                        change.after().path().path(),
                        change.after().content()));
            }
        }
        step.folders().forEach((path, exists) -> effects.add(new Effect.Folder(path.path(), exists)));
        return new Entry.Step(
                stepRevision, origin.account().value(), origin.client(), origin.sequence(), effects, heard);
    }

    private Effect describe(DocumentId id, String path, Content content) {
        return switch (content) {
            case Content.Blob blob -> new Effect.Put(path, id.value(), blob.name());
            case Content.Text text -> {
                String earlier = logged.put(path, text.text());
                yield earlier == null
                        ? new Effect.Text(path, id.value(), text.text())
                        : new Effect.Splices(path, Splice.between(earlier, text.text()));
            }
        };
    }

    void append(List<Entry.Step> steps) throws IOException {
        journal.append(steps);
        steps.forEach(this::note);
    }

    /** After described steps were not appended, or files changed without us: the next entry for each file is whole. */
    void forgetTexts() {
        logged.clear();
    }

    /**
     * Starts the journal afresh. The working folder must hold all of {@code files} by now.
     *
     * @param shared a shared folder's journal is compacted after every edit, too often to write the revisions out
     */
    void compact(Snapshot files, boolean shared) throws IOException {
        ids.clear();
        for (ResPath path : files.list()) {
            DocumentId id = requireNonNull(files.entry(path)).id();
            if (!id.equals(DocumentId.implied(path))) {
                ids.put(path.path(), id.value());
            }
        }
        forgetTexts();
        journal.compact(new Entry.Checkpoint(
                files.revision(), ids, clients, List.copyOf(editors), shared ? List.of() : revisions.all()));
        checkpointBytes = journal.size();
        hasSteps = false;
    }

    boolean hasSteps() {
        return hasSteps;
    }

    /** The bytes written since the last {@link #compact}. */
    long growth() {
        return journal.size() - checkpointBytes;
    }

    long revision() {
        return revision;
    }

    long lastSequence(Origin origin) {
        return clients.getOrDefault(origin.key(), 0L);
    }

    /** The accounts that have edited since this was last cleared. */
    Set<String> editors() {
        return editors;
    }

    @Override
    public void close() throws IOException {
        journal.close();
    }
}
