package dev.pitelier.ide.session;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.history.ChangedFile;
import dev.pitelier.ide.history.Commit;
import dev.pitelier.ide.history.CommitFiles;
import dev.pitelier.ide.history.HistoryRoom;
import dev.pitelier.ide.history.HostedBranch;
import dev.pitelier.ide.history.Person;
import dev.pitelier.ide.live.Writer;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.sharing.ShareLink;
import dev.pitelier.ide.sharing.ShareLinks;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A session's way to the project's commits and share links. Methods throw {@link Refusal}. */
public final class Versions {
    private final EditorSession session;
    private final OpenProject project;
    private final OpenBranch branch;
    private final Accounts accounts;
    private final ShareLinks links;

    Versions(EditorSession session, OpenProject project, OpenBranch branch, Sessions.Records records) {
        this.project = project;
        this.session = session;
        this.branch = branch;
        accounts = records.accounts();
        links = records.links();
    }

    /** What has changed since the last commit. */
    public List<ChangedFile> changes() {
        session.require(Access.VIEWER);
        return compare(branch.history::changes);
    }

    /** Runs a job that compares the present files with a commit. Only a local folder's are read from the disk. */
    private <T> T compare(Writer.Job<T> job) {
        branch.history.prepare();
        return project.folder.local().isPresent() ? branch.workspace.onDisk(job) : branch.workspace.inTurn(job);
    }

    /** Commits everything, and credits the others who have edited since the last commit. */
    public Commit commit(String message) {
        return commitWhere(message, Optional.empty())
                .orElseThrow(() -> Refusal.invalid("Nothing has changed since the last commit."));
    }

    /** Commits only these of the {@link #changes}. */
    public Commit commit(String message, Set<String> paths) {
        return commitWhere(message, Optional.of(paths::contains))
                .orElseThrow(() -> Refusal.invalid("Choose at least one changed file."));
    }

    private Optional<Commit> commitWhere(String message, Optional<Predicate<String>> only) {
        Predicate<String> chosen = only.orElse(path -> true);
        session.require(Access.EDITOR);
        Account author = session.account();
        Optional<Commit> made = compare(() -> {
            List<Person> others = branch.workspace.editors().stream()
                    .filter(id -> !id.equals(author.id()))
                    .flatMap(id -> accounts.find(id).stream())
                    .map(Person::of)
                    .toList();
            Optional<Commit> commit = branch.history.commit(message, Person.of(author), others, chosen);
            if (commit.isPresent()
                    && (only.isEmpty() || branch.history.changes().isEmpty())) {
                branch.workspace.committed();
            }
            return commit;
        });
        made.ifPresent(commit -> project.announce(new ProjectEvent.HistoryChanged()));
        return made;
    }

    /** The latest commits, newest first. */
    public List<Commit> log(int limit) {
        return read(() -> branch.history.log(Optional.empty(), limit));
    }

    /** The latest commits that changed one file or folder. */
    public List<Commit> log(ResPath path, int limit) {
        return read(() -> branch.history.log(Optional.of(path), limit));
    }

    /** The project as a commit has it, and what that commit changed. */
    public CommitFiles files(String commit) {
        return read(() -> branch.history.files(commit));
    }

    /** The last commit's files, if there is one. */
    public Optional<CommitFiles> last() {
        return log(1).stream().findFirst().map(commit -> files(commit.id()));
    }

    /** The automatic copies of this branch's uncommitted work, newest first. Each reads and plays like a commit. */
    public List<Commit> checkpoints() {
        Optional<HostedBranch> hosted = branch.history.hosted();
        return hosted.isEmpty() ? List.of() : read(hosted.get()::checkpoints);
    }

    /** What the commits and checkpoints take of their quota. A local folder has none. */
    public Optional<HistoryRoom> room() {
        return branch.history.hosted().map(HostedBranch::room);
    }

    /** Puts a file, or with no path the whole project, back as a commit had it, and commits that. Gives nothing if the last commit had it so. */
    public Optional<Commit> restore(String commit, Optional<ResPath> path) {
        CommitFiles old = files(commit);
        boolean listsAssets = goBack(old, path);
        return commitWhere(
                "Restore " + path.map(ResPath::path).orElse("everything") + " to "
                        + old.commit().shortId() + "\n\n" + old.commit().subject(),
                path.map(place -> changed -> ResPath.tryOf(changed)
                        .filter(file -> file.isWithin(place) || (listsAssets && file.equals(ResPath.ASSET_MANIFEST)))
                        .isPresent()));
    }

    /** What {@link #goBack} would change. */
    public List<ChangedFile> changesBackTo(CommitFiles old) {
        session.require(Access.VIEWER);
        return compare(() -> branch.hosted().changesBackTo(old));
    }

    /** As {@link #restore} with no commit, for a checkpoint, or to discard changes. It is one step to undo. */
    public void goBack(String commit, Optional<ResPath> path) {
        goBack(files(commit), path);
    }

    /** Gives whether the manifest changed too. */
    private boolean goBack(CommitFiles old, Optional<ResPath> path) {
        session.require(Access.EDITOR);
        branch.history.hosted().ifPresent(hosted -> compare(() -> hosted.checkpoint("Before going back")));
        project.announce(new ProjectEvent.HistoryChanged());
        return session.compute(
                "Restore " + path.map(ResPath::name).orElse(old.commit().shortId()),
                draft -> FileEdits.restore(draft, old, path));
    }

    /** Publishes a commit for anyone who has the link. Refused, with the list, if the game has errors. */
    public ShareLink share(String commit) {
        return share(commit, ShareLink.Terms.DEFAULT, "");
    }

    /** As {@link #share(String)}, on these terms. {@code origin} is the server's address as the author sees it. */
    public ShareLink share(String commit, ShareLink.Terms terms, String origin) {
        requireMayPublish(terms);
        ShareLink link = links.publish(session.project(), session.account(), files(commit), terms, origin);
        branch.announce(new ProjectEvent.HistoryChanged());
        return link;
    }

    public void changeLink(String link, ShareLink.Terms terms) {
        requireMayPublish(terms);
        links.setTerms(session.project().id(), link, terms);
    }

    /** Updates a link, or rolls it back. */
    public void moveLink(String link, String commit) {
        requireMayPublish(links.find(link).map(ShareLink::terms).orElse(ShareLink.Terms.DEFAULT));
        links.move(session.project(), link, files(commit));
    }

    private void requireMayPublish(ShareLink.Terms terms) {
        session.require(Access.EDITOR);
        if (terms.audience() != ShareLink.Audience.MEMBERS) {
            session.requireOutside();
        }
    }

    /** The project's links, newest first. */
    public List<ShareLink> links() {
        session.require(Access.VIEWER);
        return links.list(session.project().id());
    }

    public void revoke(String link) {
        session.require(Access.EDITOR);
        links.revoke(session.project().id(), link);
        branch.announce(new ProjectEvent.HistoryChanged());
    }

    private <T> T read(Writer.Job<T> job) {
        return session.read(job);
    }
}
