package dev.pitelier.ide.live;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.journal.Entry;
import dev.pitelier.ide.journal.Revision;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One branch's live files. An operation is applied in memory, logged together with those that arrived beside it, and
 * only after that one sync is it acknowledged or shown to anyone. The working folder follows a moment later.
 */
public final class Workspace implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Workspace.class);
    private static final Duration WRITE_OUT_DELAY = Duration.ofMillis(300);
    private static final Duration RETRY_DELAY = Duration.ofSeconds(5);
    private static final Duration WATCH_INTERVAL = Duration.ofMillis(400);
    private static final long COMPACT_AFTER_BYTES = 2 * Limits.MEGABYTE;
    private static final long COMPACT_AFTER_BLOB_BYTES = 32 * Limits.MEGABYTE;

    /** An operation that waits for the next sync. A refusal waits too, so that it follows the change that caused it. */
    private record Staged(
            Outcome outcome,
            Consumer<Outcome> reply,
            Entry.@Nullable Step entry,
            @Nullable Step step,
            @Nullable Change change) {}

    private final Writer writer;
    private final Quotas quotas;
    private final boolean shared;
    private final Blobs blobs;
    private final WorkingFolder folder;
    private final Ledger ledger;
    private final List<Consumer<Change>> listeners = new CopyOnWriteArrayList<>();
    private final Revisions revisions;
    private final Map<ResPath, DocumentId> formerIds = new HashMap<>();
    private final List<Staged> batch = new ArrayList<>();
    private final Map<String, Long> stagedSequences = new HashMap<>();
    private final Map<AccountId, UndoStacks> stagedUndo = new HashMap<>();
    private final Map<AccountId, UndoStacks> undo = new ConcurrentHashMap<>();
    private Snapshot staged;
    private volatile Snapshot published;
    private boolean writeOutDue;
    private boolean compactionDue;
    private boolean closed;

    /**
     * Opens a working folder, and finishes whatever a crash left undone.
     *
     * @param state a folder for the journal, outside the project
     * @param shared whether other programs change the folder too, so that it must be watched
     */
    public Workspace(Path files, Path state, Writer writer, Quotas quotas, boolean shared) throws IOException {
        this.writer = writer;
        this.quotas = quotas;
        this.shared = shared;
        blobs = new Blobs(state.resolve("held-files"));
        folder = new WorkingFolder(files, shared);
        ledger = new Ledger(state.resolve("journal"));
        revisions = ledger.revisions;
        try {
            ledger.recover(folder, blobs, shared);
            var empty = new Snapshot(
                    folder.files(), ledger.revision(), new TreeMap<>(), new TreeSet<>(), Map.of(), Map.of());
            staged = new OutsideChanges(empty, folder, ledger::recordedId)
                    .change()
                    .map(Change::files)
                    .orElse(empty);
            published = staged;
            if (ledger.hasSteps()) {
                ledger.compact(staged, shared);
            }
            blobs.clear();
        } catch (IOException | RuntimeException e) {
            ledger.close();
            throw e;
        }
        if (shared) {
            writer.schedule(this::watch, WATCH_INTERVAL);
        }
    }

    /** The files with every acknowledged edit. */
    public Snapshot files() {
        return published;
    }

    /** Hears every saved change, in order, on the writer's thread: it must not block. Run the result to stop. */
    public Runnable listen(Consumer<Change> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** Applies an operation in its turn. {@code reply} runs on the writer's thread, after the listeners. */
    public void submit(Origin origin, Operation operation, Consumer<Outcome> reply) {
        writer.execute(() -> stage(origin, operation, reply));
    }

    /** Applies an operation, and returns once it is on the disk. */
    public void apply(Origin origin, Operation operation) {
        var outcome = new CompletableFuture<Outcome>();
        submit(origin, operation, outcome::complete);
        if (outcome.join() instanceof Outcome.Refused refused) {
            throw refused.refusal();
        }
    }

    /** As {@link #apply}, from a job that is running {@link #inTurn}. */
    public void applyInTurn(Origin origin, Operation operation) {
        var outcome = new CompletableFuture<Outcome>();
        stage(origin, operation, outcome::complete);
        sync();
        if (outcome.join() instanceof Outcome.Refused refused) {
            throw refused.refusal();
        }
    }

    /** Runs a job on the writer's thread, between operations, with all earlier ones saved and announced. */
    public <T> T inTurn(Writer.Job<T> job) {
        return writer.call(() -> {
            sync();
            return job.run();
        });
    }

    /** As {@link #inTurn}, with the working folder up to date as well. */
    public <T> T onDisk(Writer.Job<T> job) {
        return inTurn(() -> {
            writeOut();
            return job.run();
        });
    }

    /** Loads a text file as a document, whose changes listeners then hear as splices. Call it {@link #inTurn}. */
    public Document load(ResPath path) {
        Document document = published.documents().get(path);
        if (document != null) {
            return document;
        }
        Snapshot.Entry entry = published.entry(path);
        if (entry == null) {
            throw Refusal.notFound(path.path() + " does not exist. It may have been moved or deleted.");
        }
        quotas.checkFile(path, entry.size());
        String text = published
                .editableText(path)
                .orElseThrow(() -> Refusal.invalid(path.path() + " cannot be opened as text."));
        document = new Document(entry.id(), path, published.revision(), text, false);
        Snapshot.Builder next = published.next(published.revision());
        next.put(document);
        staged = next.build();
        published = staged;
        return document;
    }

    /** What an editor with an older text of a document has missed, if that is known. Call it {@link #inTurn}. */
    public Optional<List<Revision>> missed(Document document, long version, int hash) {
        return revisions.leadingTo(document, version, hash);
    }

    /** The last sequence number that was saved for a client. Call it {@link #inTurn}. */
    public long lastSequence(AccountId account, String client) {
        return ledger.lastSequence(new Origin(account, client, 0));
    }

    /** Who has edited since the last commit. Call it {@link #inTurn}. */
    public List<AccountId> editors() {
        return ledger.editors().stream().map(AccountId::new).toList();
    }

    /** Starts the list of editors afresh. Call it {@link #inTurn}. The journal hears of it with its next checkpoint. */
    public void committed() {
        ledger.editors().clear();
        compactionDue = true;
        writeOutSoon(WRITE_OUT_DELAY);
    }

    public Upload receive(ResPath path, InputStream content) {
        return blobs.receive(path, content, quotas);
    }

    public Optional<String> undoLabel(AccountId account) {
        return lastLabel(undo.getOrDefault(account, UndoStacks.EMPTY).done());
    }

    public Optional<String> redoLabel(AccountId account) {
        return lastLabel(undo.getOrDefault(account, UndoStacks.EMPTY).undone());
    }

    private static Optional<String> lastLabel(List<Step> steps) {
        return steps.isEmpty() ? Optional.empty() : Optional.of(steps.getLast().label());
    }

    private void stage(Origin origin, Operation operation, Consumer<Outcome> reply) {
        Staged result;
        try {
            if (closed) {
                throw new Refusal(Refusal.Reason.NOT_SAVED, "The project has been closed. Reload the page.");
            }
            boolean repeat = !origin.client().isEmpty()
                    && origin.sequence() <= stagedSequences.getOrDefault(origin.key(), ledger.lastSequence(origin));
            result = repeat
                    ? new Staged(new Outcome.Saved(staged.revision()), reply, null, null, null)
                    : perform(origin, operation, reply);
        } catch (Refusal | ProblemException | UncheckedIOException e) {
            result = new Staged(new Outcome.Refused(Refusal.of(e)), reply, null, null, null);
        } catch (RuntimeException | StackOverflowError e) {
            LOG.error("An edit failed", e);
            result = new Staged(
                    new Outcome.Refused(
                            Refusal.invalid("That did not work, because of a fault in Pitelier. Nothing was changed.")),
                    reply,
                    null,
                    null,
                    null);
        }
        batch.add(result);
        // At the end of the queue, one sync serves every operation that is already waiting.
        if (batch.size() == 1 && !writer.schedule(this::sync, Duration.ZERO)) {
            sync();
        }
    }

    private Staged perform(Origin origin, Operation operation, Consumer<Outcome> reply) {
        var draft = new Draft(staged, blobs, quotas, formerIds);
        AccountId account = origin.account();
        UndoStacks stacks = stagedUndo.getOrDefault(account, undo.getOrDefault(account, UndoStacks.EMPTY));
        Step step = switch (operation) {
            case Operation.Typing sent -> {
                Operation.Typing typing = revisions.rebase(sent, staged);
                draft.type(typing.document(), typing.version(), typing.changes());
                yield draft.finish("", "");
            }
            case Operation.Change change -> {
                change.change().accept(draft);
                Step done = draft.finish(change.label(), change.gesture());
                stagedUndo.put(account, done.isEmpty() ? stacks : stacks.afterDoing(done));
                yield done;
            }
            case Operation.Intake intake -> {
                intake.change().accept(draft);
                yield draft.finish("", "");
            }
            case Operation.Undo ignored ->
                revert(draft, stacks.done(), reversal -> stagedUndo.put(account, stacks.afterUndoing(reversal)));
            case Operation.Redo ignored ->
                revert(draft, stacks.undone(), reversal -> stagedUndo.put(account, stacks.afterRedoing(reversal)));
        };
        Change change = step.isEmpty() ? null : Transition.of(staged, step, draft.typing(), origin);
        if (change == null && origin.client().isEmpty()) {
            return new Staged(new Outcome.Saved(staged.revision()), reply, null, null, null);
        }
        List<Revision> heard = List.of();
        if (change != null) {
            heard = revisions.note(staged, change);
            staged = change.files();
        }
        stagedSequences.put(origin.key(), origin.sequence());
        return new Staged(
                new Outcome.Saved(staged.revision()),
                reply,
                ledger.describe(
                        step,
                        operation instanceof Operation.Intake ? Origin.OUTSIDE : origin,
                        staged.revision(),
                        heard),
                step,
                change);
    }

    /** A step that can no longer be taken back is dropped, so that it does not block those before it. */
    private static Step revert(Draft draft, List<Step> steps, Consumer<@Nullable Step> after) {
        if (steps.isEmpty()) {
            return draft.finish("", "");
        }
        Step reversal = null;
        try {
            steps.getLast().revert(draft);
            reversal = draft.finish(steps.getLast().label(), "");
            return reversal;
        } finally {
            after.accept(reversal);
        }
    }

    private void sync() {
        if (batch.isEmpty()) {
            return;
        }
        List<Staged> group = List.copyOf(batch);
        batch.clear();
        stagedSequences.clear();
        List<Entry.Step> entries =
                group.stream().map(Staged::entry).filter(Objects::nonNull).toList();
        try {
            if (!entries.isEmpty()) {
                blobs.sync();
                ledger.append(entries);
            }
        } catch (IOException e) {
            LOG.warn("Edits were not saved: {}", e.toString());
            staged = published;
            revisions.dropAfter(published.revision());
            stagedUndo.clear();
            ledger.forgetTexts();
            group.forEach(operation -> operation.reply().accept(new Outcome.Refused(Refusal.notSaved(e))));
            return;
        }
        undo.putAll(stagedUndo);
        stagedUndo.clear();
        for (Staged operation : group) {
            if (operation.step() != null && operation.change() != null) {
                folder.expect(operation.step());
                publish(operation.change());
                writeOutSoon(WRITE_OUT_DELAY);
            }
            operation.reply().accept(operation.outcome());
        }
    }

    private void publish(Change change) {
        change.moved()
                .forEach((from, to) -> formerIds.put(
                        from, requireNonNull(change.files().entry(to)).id()));
        published = change.files();
        listeners.forEach(listener -> listener.accept(change));
    }

    private void writeOutSoon(Duration delay) {
        writeOutDue = writeOutDue
                || writer.schedule(
                        () -> {
                            writeOutDue = false;
                            try {
                                if (!closed) {
                                    writeOut();
                                }
                            } catch (IOException e) {
                                LOG.warn(
                                        "A working folder is behind its journal, and will be tried again: {}",
                                        e.toString());
                                writeOutSoon(RETRY_DELAY);
                            }
                        },
                        delay);
    }

    private void writeOut() throws IOException {
        sync();
        if (shared) {
            followOutside();
        }
        folder.catchUp();
        // In a shared folder, an old journal would be replayed over whatever others did after a crash.
        boolean large = ledger.growth() > COMPACT_AFTER_BYTES || blobs.written() > COMPACT_AFTER_BLOB_BYTES;
        if (compactionDue || (ledger.hasSteps() && (shared || large))) {
            compact();
            compactionDue = false;
        }
    }

    private void compact() throws IOException {
        ledger.compact(published, shared);
        Stream<Content> current = published.list().stream()
                .map(path -> requireNonNull(published.entry(path)).content())
                .filter(Objects::nonNull);
        blobs.retain(Stream.concat(current, undo.values().stream().flatMap(UndoStacks::contents))
                .flatMap(content -> content instanceof Content.Blob blob ? Stream.of(blob.file()) : Stream.empty())
                .collect(Collectors.toSet()));
    }

    private void watch() {
        if (closed) {
            return;
        }
        long start = System.nanoTime();
        try {
            sync();
            followOutside();
        } catch (IOException | ProblemException | Refusal e) {
            LOG.debug("Could not look through the project's folder", e);
        }
        // A large folder is looked through less often, to take no more than a twentieth of a core.
        writer.schedule(this::watch, WATCH_INTERVAL.plusNanos(20 * (System.nanoTime() - start)));
    }

    private void followOutside() throws IOException {
        var outside = new OutsideChanges(published, folder, DocumentId::implied);
        outside.change().ifPresent(change -> {
            revisions.note(staged, change);
            staged = change.files();
            ledger.forgetTexts();
            publish(change);
        });
        for (OutsideChanges.Clash clash : outside.clashes()) {
            stage(Origin.OUTSIDE, new Operation.Intake(clash::settle), outcome -> {});
        }
        sync();
    }

    /** Leaves the working folder whole and the journal empty. If the disk refuses, the journal still has it all. */
    @Override
    public void close() {
        inTurn(() -> {
            try (ledger) {
                writeOut();
                if (ledger.hasSteps()) {
                    ledger.compact(published, shared);
                }
                blobs.clear();
            } catch (IOException e) {
                LOG.warn("A project was closed with edits in its journal: {}", e.toString());
            } finally {
                closed = true;
            }
            return true;
        });
    }
}
