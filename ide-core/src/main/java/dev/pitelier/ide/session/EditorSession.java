package dev.pitelier.ide.session;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.editing.EditResult;
import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Supervision;
import dev.pitelier.ide.background.Mailbox;
import dev.pitelier.ide.journal.Revision;
import dev.pitelier.ide.live.Document;
import dev.pitelier.ide.live.Draft;
import dev.pitelier.ide.live.Operation;
import dev.pitelier.ide.live.Origin;
import dev.pitelier.ide.live.Outcome;
import dev.pitelier.ide.live.Snapshot;
import dev.pitelier.ide.live.Upload;
import dev.pitelier.ide.live.Workspace;
import dev.pitelier.ide.live.Writer;
import dev.pitelier.ide.problems.Problem;
import dev.pitelier.ide.problems.Problems;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * One person in one branch of one project. Any thread may call it, except from inside {@link #change}.
 *
 * <p>A method that edits returns once the edit is on the disk, as one step of this person's undo. Otherwise it throws a
 * {@link Refusal}, and nothing has changed.
 */
public final class EditorSession implements AutoCloseable {
    private final Account account;
    private final Project project;
    private final Supervision supervision;
    private final OpenBranch branch;
    private final Workspace workspace;
    private final Versions versions;
    private final Branches branches;
    private final Pushes pushes;
    private final Mailbox mailbox = new Mailbox();
    private final List<Consumer<ProjectEvent>> listeners = new CopyOnWriteArrayList<>();
    private volatile boolean closed;

    private final boolean present;

    EditorSession(
            Account account,
            Project project,
            OpenProject open,
            OpenBranch branch,
            Sessions.Records records,
            boolean present) {
        this.present = present;
        this.account = account;
        this.project = project;
        supervision = records.accounts().supervision();
        this.branch = branch;
        workspace = branch.workspace;
        versions = new Versions(this, open, branch, records);
        branches = new Branches(this, open, branch, records.remotes());
        pushes = new Pushes(this, open);
    }

    /** False for a session that serves one request. */
    boolean isPresent() {
        return present;
    }

    public Account account() {
        return account;
    }

    /** The project as it was listed when the session began. */
    public Project project() {
        return project;
    }

    public String branch() {
        return branch.name;
    }

    public boolean canEdit() {
        return project.access().includes(Access.EDITOR);
    }

    /** The files and folders now, with every saved edit. It does not wait, and never changes afterwards. */
    public Snapshot files() {
        return workspace.files();
    }

    /** The checker's and Pyright's findings, a moment behind the files. */
    public List<Problem> problems() {
        return branch.problems.all();
    }

    /** Who has this branch open. */
    public List<Account> present() {
        return branch.present();
    }

    public Versions versions() {
        return versions;
    }

    public Branches branches() {
        return branches;
    }

    public Pushes pushes() {
        return pushes;
    }

    /** Hears events in order, on a background thread, from which it may call this session. Run the result to stop. */
    public Runnable listen(Consumer<ProjectEvent> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    /** Changes any files as one step. {@code change} runs on the writer, so it sees the latest of everything. */
    public void change(String label, Consumer<Draft> change) {
        apply(new Operation.Change(label, "", change));
    }

    /** As {@link #change}, for a change that gives a result. */
    public <T> T compute(String label, Function<Draft, T> change) {
        var result = new CompletableFuture<T>();
        change(label, draft -> result.complete(change.apply(draft)));
        return result.join();
    }

    /** Rewrites one text file from its latest text, which has its byte order mark and line ends. */
    public void editText(String label, ResPath path, UnaryOperator<String> edit) {
        change(label, draft -> draft.writeText(path, edit.apply(draft.text(path))));
    }

    /**
     * A scene as it is now. It is parsed once for everyone.
     *
     * @throws ProblemException if it is missing or broken
     */
    public SceneDocument scene(ResPath path) {
        return branch.scenes.read(files(), path);
    }

    public EditResult editScene(String label, ResPath path, SceneEdit edit) {
        return compute(label, draft -> editScene(draft, path, edit));
    }

    /** Edits a scene as a part of a larger {@link #change}. */
    public EditResult editScene(Draft draft, ResPath path, SceneEdit edit) {
        return branch.scenes.apply(draft, path, edit);
    }

    /** Moves or renames files and folders, each to its new path. References to them follow. */
    public void move(Map<ResPath, ResPath> moves) {
        change("Move " + names(moves.keySet()), draft -> FileEdits.move(draft, moves));
    }

    /** Deletes files and folders. */
    public void delete(Collection<ResPath> paths) {
        change("Delete " + names(paths), draft -> FileEdits.delete(draft, paths));
    }

    /** Adds or replaces files, such as those of the starter library. */
    public void add(String label, Map<ResPath, byte[]> files) {
        change(label, draft -> FileEdits.add(draft, files));
    }

    /** Adds a file from a stream, and returns its path. Unless {@code replace}, a taken name gets a number. */
    public ResPath upload(ResPath path, InputStream content, boolean replace) {
        require(Access.EDITOR);
        try (Upload upload = workspace.receive(path, content)) {
            return compute("Upload " + path.name(), draft -> FileEdits.upload(draft, path, upload, replace));
        }
    }

    /** Takes back this person's last step, and keeps what others have done since. With none, it does nothing. */
    public void undo() {
        apply(new Operation.Undo());
    }

    public void redo() {
        apply(new Operation.Redo());
    }

    /** The label of the step that {@link #undo} would take back. */
    public Optional<String> undoLabel() {
        return workspace.undoLabel(account.id());
    }

    public Optional<String> redoLabel() {
        return workspace.redoLabel(account.id());
    }

    /** Tells this person's running games, in every tab, to take what has been typed. */
    public void applyTyping() {
        branch.sessions.stream()
                .filter(other -> other.account.id().equals(account.id()))
                .forEach(other -> other.deliver(new ProjectEvent.TypingApplied()));
    }

    private void apply(Operation operation) {
        require(Access.EDITOR);
        workspace.apply(Origin.of(account.id()), operation);
    }

    /** For a client that may send an operation twice. {@code reply} runs in order with the events. */
    public void submit(String client, long sequence, Operation operation, Consumer<Outcome> reply) {
        require(Access.EDITOR);
        workspace.submit(
                new Origin(account.id(), client, sequence),
                operation,
                outcome -> mailbox.post(() -> reply.accept(outcome)));
    }

    /** Gives a client's last saved sequence number, once all that it has submitted is settled, in order with the events. */
    public void resume(String client, LongConsumer reply) {
        inOrder(() -> workspace.lastSequence(account.id(), client), reply::accept);
    }

    /** Gives a text file as a document, such that the events after the reply are exactly the changes to it since. */
    public void openDocument(Function<Snapshot, ResPath> path, Consumer<Document> reply) {
        inOrder(() -> workspace.load(path.apply(workspace.files())), reply);
    }

    /**
     * As {@link #openDocument}, for an editor that had the text at a version: with the changes since, if they are known.
     *
     * @param hash the {@link String#hashCode} of that text
     */
    public void reopenDocument(
            Function<Snapshot, ResPath> path,
            long version,
            int hash,
            BiConsumer<Document, Optional<List<Revision>>> reply) {
        inOrder(
                () -> {
                    Document document = workspace.load(path.apply(workspace.files()));
                    return Map.entry(document, workspace.missed(document, version, hash));
                },
                found -> reply.accept(found.getKey(), found.getValue()));
    }

    private <T> void inOrder(Supplier<T> read, Consumer<T> reply) {
        require(Access.VIEWER);
        workspace.inTurn(() -> {
            T value = read.get();
            mailbox.post(() -> reply.accept(value));
            return true;
        });
    }

    /** The branch's one object of a type, made on first use and closed with the branch. For tools that follow its files. */
    public <T extends AutoCloseable> T companion(Class<T> type, BiFunction<Workspace, Problems, T> maker) {
        require(Access.VIEWER);
        return branch.companion(type, maker);
    }

    /** Reads the repository, which needs no turn on the writer. */
    <T> T read(Writer.Job<T> job) {
        require(Access.VIEWER);
        try {
            return job.run();
        } catch (IOException e) {
            throw Refusal.invalid("The project's history could not be read.");
        }
    }

    void require(Access needed) {
        if (closed) {
            throw Refusal.notFound("This project is no longer open here. Reload the page.");
        }
        project.access().require(needed);
        if (needed != Access.VIEWER) {
            supervision.requireEditing(account);
        }
    }

    void requireOutside() {
        supervision.requireOutside(account);
    }

    void deliver(ProjectEvent event) {
        if (!listeners.isEmpty()) {
            mailbox.post(() -> listeners.forEach(listener -> listener.accept(event)));
        }
    }

    void end(String reason) {
        close();
        deliver(new ProjectEvent.Ended(reason));
    }

    private static String names(Collection<ResPath> paths) {
        return paths.size() == 1 ? paths.iterator().next().name() : paths.size() + " files";
    }

    @Override
    public void close() {
        closed = true;
        branch.leave(this);
    }
}
