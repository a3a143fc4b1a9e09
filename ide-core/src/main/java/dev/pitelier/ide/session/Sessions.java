package dev.pitelier.ide.session;

import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.live.Writer;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.Catalog;
import dev.pitelier.ide.projects.OpenProjects;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.projects.ProjectFolder;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.remotes.Remotes;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.sharing.ShareLinks;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.slf4j.LoggerFactory;

/** Opens projects for people who may, keeps each in memory once, and closes those that nobody has used for a while. */
public final class Sessions implements OpenProjects, AutoCloseable {
    /** Undo lasts as long as a project stays open, so this outlasts a reload or a short break. */
    private static final Duration IDLE_LIFE = Duration.ofMinutes(20);

    private final Catalog catalog;
    private final Records records;
    private final Quotas quotas;
    private final Function<ProjectId, ProjectFolder> folders;
    private final Map<ProjectId, OpenProject> projects = new ConcurrentHashMap<>();
    private final ScheduledExecutorService sweeper = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("idle-projects").daemon().factory());
    private volatile boolean closed;

    /** The server's records that a session reads and writes. */
    public record Records(Accounts accounts, ShareLinks links, Remotes remotes) {}

    public Sessions(Catalog catalog, Records records, Quotas quotas, Function<ProjectId, ProjectFolder> folders) {
        this.catalog = catalog;
        this.records = records;
        this.quotas = quotas;
        this.folders = folders;
        var unused = sweeper.scheduleWithFixedDelay(this::sweep, 1, 1, TimeUnit.MINUTES);
    }

    /** The work of every minute: checkpoints, and closing what is idle. */
    public void sweep() {
        records.links().sweep();
        for (OpenProject project : projects.values()) {
            try {
                project.checkpoint();
                project.closeIfIdleFor(IDLE_LIFE);
            } catch (RuntimeException | VirtualMachineError e) {
                LoggerFactory.getLogger(Sessions.class).error("A project's upkeep failed", e);
            }
        }
    }

    public EditorSession open(Account account, ProjectId id) {
        return open(account, id, Repositories.MAIN_BRANCH);
    }

    /**
     * Opens a branch for one person, who then shows as present. It is cheap when the project is already open. Close the
     * session when done.
     *
     * @throws Refusal if the project or branch is missing, in the bin, or not theirs to see
     */
    public EditorSession open(Account account, ProjectId id, String branch) {
        return open(account, id, branch, true);
    }

    /** As {@link #open}, for one request: nobody sees the person come and go. */
    public EditorSession visit(Account account, ProjectId id, String branch) {
        return open(account, id, branch, false);
    }

    private EditorSession open(Account account, ProjectId id, String name, boolean present) {
        catalog.require(account, id, Access.VIEWER);
        OpenProject open = project(id);
        synchronized (open) {
            if (closed) {
                throw new Refusal(Refusal.Reason.NOT_SAVED, "The server is stopping.");
            }
            // Asked again under the lock, so that no session slips in after its person was expelled.
            Project project = catalog.require(account, id, Access.VIEWER);
            if (project.binned()) {
                throw Refusal.notFound("This project is in the bin. Restore it to open it.");
            }
            OpenBranch branch = open.branch(name);
            var session = new EditorSession(account, project, open, branch, records, present);
            branch.join(session);
            return session;
        }
    }

    /** Runs a job between two of a project's edits. Its folder is then as a crash would leave it, with all that was acknowledged. */
    public void whileStill(ProjectId id, Writer.Job<?> job) {
        project(id).whileStill(job);
    }

    private OpenProject project(ProjectId id) {
        return projects.computeIfAbsent(
                id,
                unopened -> new OpenProject(
                        id,
                        folder(id),
                        quotas,
                        () -> catalog.noteEdited(id),
                        () -> records.links().historyChanged(id)));
    }

    @Override
    public ProjectFolder folder(ProjectId id) {
        return folders.apply(id);
    }

    @Override
    public ProjectFiles files(ProjectId id) {
        return project(id).branch(Repositories.MAIN_BRANCH).workspace.files();
    }

    @Override
    public void expel(ProjectId id, AccountId account, String reason) {
        OpenProject project = project(id);
        synchronized (project) {
            project.sessions()
                    .filter(session -> session.account().id().equals(account))
                    .forEach(session -> session.end(reason));
        }
    }

    @Override
    public void close(ProjectId id, String reason) {
        OpenProject project = project(id);
        synchronized (project) {
            project.sessions().forEach(session -> session.end(reason));
            project.close();
        }
    }

    /** Sessions are not told that they have ended: their browsers should keep trying until the server is back. */
    @Override
    public void close() {
        closed = true;
        // It is waited for: an interrupt could close the database's file, or a journal's.
        sweeper.close();
        projects.values().forEach(OpenProject::close);
    }
}
