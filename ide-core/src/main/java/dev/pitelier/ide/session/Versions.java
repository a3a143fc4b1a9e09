package dev.pitelier.ide.session;

import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.accounts.Accounts;
import dev.pitelier.ide.history.ChangedFile;
import dev.pitelier.ide.history.Commit;
import dev.pitelier.ide.history.CommitFiles;
import dev.pitelier.ide.history.Person;
import dev.pitelier.ide.history.TextDiff;
import dev.pitelier.ide.live.Writer;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.sharing.ShareLink;
import dev.pitelier.ide.sharing.ShareLinks;
import java.io.IOException;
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
        return commit(message, path -> true)
                .orElseThrow(() -> Refusal.invalid("Nothing has changed since the last commit."));
    }

    /** Commits only these of the {@link #changes}. */
    public Commit commit(String message, Set<String> paths) {
        return commit(message, paths::contains).orElseThrow(() -> Refusal.invalid("Choose at least one changed file."));
    }

    private Optional<Commit> commit(String message, Predicate<String> chosen) {
        session.require(Access.EDITOR);
        Account author = session.account();
        Optional<Commit> made = compare(() -> {
            List<Person> others = branch.workspace.editors().stream()
                    .filter(id -> !id.equals(author.id()))
                    .flatMap(id -> accounts.find(id).stream())
                    .map(Person::of)
                    .toList();
            Optional<Commit> commit = branch.history.commit(message, Person.of(author), others, chosen);
            if (commit.isPresent() && branch.history.changes().isEmpty()) {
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

    /** How a file differs from the last commit. See {@link TextDiff#unified}. */
    public List<String> diff(String path) {
        Optional<CommitFiles> last = log(1).stream().findFirst().map(commit -> files(commit.id()));
        return TextDiff.unified(bytes(last, path), bytes(Optional.of(session.files()), path));
    }

    /** What a commit did to a file. */
    public List<String> diff(String commit, String path) {
        CommitFiles files = files(commit);
        return TextDiff.unified(bytes(files.parent(), path), bytes(Optional.of(files), path));
    }

    private static byte[] bytes(Optional<? extends ProjectFiles> files, String path) {
        return ResPath.tryOf(path)
                .filter(ProjectFiles::isContent)
                .flatMap(file -> files.filter(held -> held.exists(file) && held.size(file) <= Limits.SCRIPT_BYTES)
                        .map(held -> held.read(file)))
                .orElse(new byte[0]);
    }

    /** Puts a file, or with no path the whole project, back as a commit had it. It is one step to undo, and uncommitted. */
    public void restore(String commit, Optional<ResPath> path) {
        CommitFiles old = files(commit);
        Predicate<ResPath> within = file -> path.map(file::isWithin).orElse(true);
        session.change("Restore " + path.map(ResPath::name).orElse(old.commit().shortId()), draft -> {
            draft.list().stream()
                    .filter(within)
                    .filter(file -> !old.exists(file))
                    .forEach(draft::delete);
            old.list().stream().filter(within).forEach(file -> draft.write(file, old.read(file)));
        });
    }

    /** Publishes a commit for anyone who has the link. Refused, with the list, if the game has errors. */
    public ShareLink share(String commit) {
        session.require(Access.EDITOR);
        ShareLink link = links.publish(session.project(), session.account(), files(commit));
        branch.announce(new ProjectEvent.HistoryChanged());
        return link;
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
        session.require(Access.VIEWER);
        try {
            return job.run();
        } catch (IOException e) {
            throw Refusal.invalid("The project's history could not be read.");
        }
    }
}
