package dev.pitelier.ide.session;

import dev.pitelier.ide.history.BranchRefs;
import dev.pitelier.ide.history.CommitFiles;
import dev.pitelier.ide.history.HistoryRoom;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.live.Writer;
import dev.pitelier.ide.projects.ProjectFolder;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One project's writer, repository and open branches. Its monitor guards opening and closing them. */
final class OpenProject {
    private static final Logger LOG = LoggerFactory.getLogger(OpenProject.class);

    final ProjectFolder folder;
    final Quotas quotas;

    private final ProjectId id;
    private final Runnable edited;
    private final Runnable historyChanged;
    private final Map<String, OpenBranch> branches = new ConcurrentHashMap<>();
    private @Nullable Writer writer;
    private @Nullable Repository repository;
    private long lastUsed;

    OpenProject(ProjectId id, ProjectFolder folder, Quotas quotas, Runnable edited, Runnable historyChanged) {
        this.historyChanged = historyChanged;
        this.id = id;
        this.folder = folder;
        this.quotas = quotas;
        this.edited = edited;
    }

    synchronized Writer writer() {
        lastUsed = System.nanoTime();
        if (writer == null) {
            writer = new Writer(id.value());
        }
        return writer;
    }

    /** The bare repository. A local folder has none: its branches and remotes are for {@code git} to manage. */
    synchronized Repository repository() {
        if (folder.local().isPresent()) {
            throw Refusal.invalid("In a local folder, use git for that.");
        }
        lastUsed = System.nanoTime();
        try {
            if (repository == null) {
                Repositories.clearLocks(folder.repository());
                repository = folder.openRepository();
            }
            return repository;
        } catch (IOException e) {
            LOG.error("Could not open the repository of project {}", id, e);
            throw Refusal.notSaved(e);
        }
    }

    HistoryRoom room() {
        return new HistoryRoom(repository(), quotas);
    }

    /** Opens a branch. One that has only been pushed gets its working folder now. */
    synchronized OpenBranch branch(String name) {
        Writer thread = writer();
        OpenBranch branch = branches.get(name);
        if (branch == null) {
            Repository bare = folder.local().isPresent() && name.equals(Repositories.MAIN_BRANCH) ? null : repository();
            branch = thread.call(() -> {
                if (bare != null) {
                    CommitFiles tip = Repositories.tip(bare, name);
                    if (!Files.isDirectory(folder.files(name))) {
                        folder.checkOut(name, tip);
                    }
                }
                return new OpenBranch(name, folder, bare, thread, quotas, edited);
            });
            branches.put(name, branch);
        }
        return branch;
    }

    Stream<EditorSession> sessions() {
        return branches.values().stream().flatMap(branch -> branch.sessions.stream());
    }

    void announce(ProjectEvent event) {
        if (event instanceof ProjectEvent.HistoryChanged) {
            historyChanged.run();
        }
        sessions().forEach(session -> session.deliver(event));
    }

    synchronized void deleteBranch(String name) {
        var refs = new BranchRefs(repository());
        if (name.equals(Repositories.MAIN_BRANCH)) {
            throw Refusal.invalid("The main branch cannot be deleted.");
        }
        OpenBranch branch = branches.get(name);
        if (branch != null) {
            if (!branch.present().isEmpty()) {
                throw Refusal.invalid(branch.present().getFirst().displayName() + " has the branch " + name
                        + " open. It can be deleted once everyone has left it.");
            }
            branches.remove(name);
            branch.sessions.forEach(session -> session.end("This branch has been deleted."));
            branch.close();
        }
        writer().call(() -> {
            refs.tip(name);
            refs.delete(name);
            folder.discard(name);
            return true;
        });
        announce(new ProjectEvent.HistoryChanged());
    }

    /** Runs a job while nothing changes the project's folder, without opening a project that is closed. */
    synchronized void whileStill(Writer.Job<?> job) {
        if (writer != null) {
            writer.call(job);
        } else {
            try (var passing = new Writer(id.value())) {
                passing.call(job);
            }
        }
    }

    void checkpoint() {
        branches.values().forEach(OpenBranch::checkpoint);
    }

    synchronized void closeIfIdleFor(Duration time) {
        if (sessions().findAny().isPresent()) {
            lastUsed = System.nanoTime();
        } else if (System.nanoTime() - lastUsed > time.toNanos()) {
            if (repository != null) {
                Repositories.tidy(repository);
                room().reclaim(Instant.now());
            }
            close();
        }
    }

    /** Frees everything. The next use opens it again. */
    synchronized void close() {
        for (OpenBranch branch : branches.values()) {
            try {
                branch.close();
            } catch (RuntimeException e) {
                LOG.error("Could not close project {}", id, e);
            }
        }
        branches.clear();
        if (writer != null) {
            writer.close();
            writer = null;
        }
        if (repository != null) {
            repository.close();
            repository = null;
        }
    }
}
