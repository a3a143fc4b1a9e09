package dev.pitelier.ide.sharing;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.history.CommitFiles;
import dev.pitelier.ide.history.LinkRefs;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.projects.ProjectFolder;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Database;
import dev.pitelier.ide.storage.Disk;
import dev.pitelier.ide.storage.Tokens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.jgit.lib.Repository;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Publishes commits, and keeps each link's files in line with its terms. Who may do so is for callers to check. */
public final class ShareLinks implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ShareLinks.class);
    private static final int ID_LENGTH = 16;

    private interface Work {
        void run() throws IOException;
    }

    private final DataFolder data;
    private final LinkTable table;
    private final LinkFiles files;
    private final ExecutorService follower = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("links").daemon().factory());
    private final Set<ProjectId> toFollow = ConcurrentHashMap.newKeySet();

    public ShareLinks(Database database, DataFolder data, Player player) {
        this.data = data;
        table = new LinkTable(database);
        files = new LinkFiles(data, player);
        sweep();
        table.where(link -> link.terms().follows().isPresent()).forEach(link -> historyChanged(link.project()));
    }

    /** Makes a link. Refused, with the list, if the game has errors. */
    public ShareLink publish(
            Project project, Account author, CommitFiles commit, ShareLink.Terms terms, String origin) {
        byte[] pack = pack(commit);
        var link = new ShareLink(
                Tokens.random(ID_LENGTH),
                project.id(),
                project.title(),
                commit.commit().id(),
                Instant.ofEpochMilli(System.currentTimeMillis()),
                terms,
                origin.matches("https?://[\\w.:\\[\\]-]{1,200}") ? origin : "");
        change(() -> {
            holdCommit(link);
            files.write(link, pack, pictureOf(link));
            table.add(link, author);
        });
        return link;
    }

    /** Makes a link play another commit, newer or older. It then follows no branch. */
    public void move(Project project, String id, CommitFiles commit) {
        byte[] pack = pack(commit);
        change(() -> {
            ShareLink link = require(project.id(), id);
            replace(
                    link.with(
                            project.title(), commit.commit().id(), link.terms().following(Optional.empty())),
                    pack);
        });
    }

    public void setTerms(ProjectId project, String id, ShareLink.Terms terms) {
        change(() -> {
            ShareLink old = require(project, id);
            ShareLink link = old.with(old.title(), old.commit(), terms);
            table.update(link);
            files.settle(link);
            files.writePage(link);
        });
        historyChanged(project);
    }

    /** Moves the links that follow a branch of the project, in the background. */
    public void historyChanged(ProjectId project) {
        if (!follower.isShutdown()
                && list(project).stream()
                        .anyMatch(link -> link.terms().follows().isPresent())
                && toFollow.add(project)) {
            follower.execute(() -> {
                toFollow.remove(project);
                list(project).forEach(this::follow);
            });
        }
    }

    /** Takes the files of expired links out of the published folder. One that fails stops no other work. */
    public void sweep() {
        for (ShareLink link : table.where(link -> true)) {
            try {
                change(() -> {
                    if (table.find(link.id()).filter(link::equals).isPresent()) {
                        files.settle(link);
                    }
                });
            } catch (Refusal stuck) {
                LOG.warn("The files of link {} could not be moved, and will be tried again", link.id(), stuck);
            }
        }
    }

    public Optional<ShareLink> find(String id) {
        return table.find(id);
    }

    /** Newest first. */
    public List<ShareLink> list(ProjectId project) {
        return table.where(link -> link.project().equals(project));
    }

    /** Those on the server's list of games, newest first. */
    public List<ShareLink> listed() {
        return table.where(link -> link.terms().audience() == ShareLink.Audience.LISTED && link.isOpen());
    }

    /** Where its page, pack and picture are. */
    public Path folderOf(ShareLink link) {
        return files.folderOf(link);
    }

    /** Fills a folder with the project as the link has it. */
    public void copySource(ShareLink link, Path folder) throws IOException {
        try (Repository repository = projectFolder(link).openRepository()) {
            Disk.copy(Repositories.commit(repository, link.commit()), folder);
        }
    }

    public void revoke(ProjectId project, String id) {
        list(project).stream().filter(link -> link.id().equals(id)).forEach(this::remove);
    }

    public void revokeAll(ProjectId project) {
        list(project).forEach(this::remove);
    }

    @Override
    public void close() {
        follower.close();
    }

    private static byte[] pack(CommitFiles commit) {
        try {
            return PackFormat.write(PackBuilder.release(commit));
        } catch (ProblemException e) {
            throw Refusal.of(e);
        }
    }

    private void follow(ShareLink link) {
        if (link.terms().follows().isEmpty()) {
            return;
        }
        try (Repository repository = projectFolder(link).openRepository()) {
            CommitFiles tip =
                    Repositories.tip(repository, link.terms().follows().get());
            if (!tip.commit().id().equals(link.commit())) {
                byte[] pack = pack(tip);
                change(() -> {
                    // Its author may have changed or revoked it while the game was being built.
                    if (table.find(link.id()).filter(link::equals).isPresent()) {
                        replace(link.with(link.title(), tip.commit().id(), link.terms()), pack);
                    }
                });
            }
        } catch (IOException | Refusal unplayable) {
            LOG.debug("Link {} keeps its last game", link.id(), unplayable);
        }
    }

    private void replace(ShareLink link, byte[] pack) throws IOException {
        holdCommit(link);
        files.write(link, pack, pictureOf(link));
        table.update(link);
        releaseCommits(link, Optional.of(link.commit()));
    }

    private void holdCommit(ShareLink link) throws IOException {
        try (Repository repository = projectFolder(link).openRepository()) {
            new LinkRefs(repository, link.id()).hold(link.commit());
        }
    }

    /** A failure costs only room, and must not keep a link from being moved or turned off. */
    private void releaseCommits(ShareLink link, Optional<String> kept) {
        try (Repository repository = projectFolder(link).openRepository()) {
            new LinkRefs(repository, link.id()).releaseAllBut(kept);
        } catch (IOException e) {
            LOG.warn("Link {} still holds a commit that it does not play", link.id(), e);
        }
    }

    /** The files go first: a crash must not leave a game playing that its author can no longer see. */
    private void remove(ShareLink link) {
        change(() -> {
            files.delete(link);
            table.remove(link);
            releaseCommits(link, Optional.empty());
        });
    }

    private ShareLink require(ProjectId project, String id) {
        return table.find(id)
                .filter(link -> link.project().equals(project))
                .orElseThrow(() -> Refusal.notFound("That link has been turned off."));
    }

    private Optional<byte[]> pictureOf(ShareLink link) throws IOException {
        Path thumbnail = projectFolder(link).thumbnail();
        return Files.isRegularFile(thumbnail) ? Optional.of(Files.readAllBytes(thumbnail)) : Optional.empty();
    }

    private ProjectFolder projectFolder(ShareLink link) {
        return new ProjectFolder(data.project(link.project().value()), Optional.empty());
    }

    private synchronized void change(Work work) {
        try {
            work.run();
        } catch (IOException e) {
            throw Refusal.notSaved(e);
        }
    }
}
