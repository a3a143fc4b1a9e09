package dev.pitelier.ide.session;

import dev.pitelier.assets.merge.Side;
import dev.pitelier.ide.history.BranchRefs;
import dev.pitelier.ide.history.HostedBranch;
import dev.pitelier.ide.history.Person;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.remotes.Remote;
import dev.pitelier.ide.remotes.Remotes;
import dev.pitelier.ide.rules.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.lib.ObjectId;

/** A session's way to the project's branches and its outside repository. Methods throw {@link Refusal}. */
public final class Branches {
    private final EditorSession session;
    private final OpenProject project;
    private final OpenBranch branch;
    private final Remotes remotes;

    /** An outside repository, as any member may see it. */
    public record Link(String address, String username, boolean hasToken) {}

    /** A merge that may need answers first. Its other side stays the same commit however long those take. */
    public interface Merging {
        HostedBranch.Merge attempt(Map<String, Side> answers);
    }

    Branches(EditorSession session, OpenProject project, OpenBranch branch, Remotes remotes) {
        this.session = session;
        this.project = project;
        this.branch = branch;
        this.remotes = remotes;
    }

    /** Every branch, compared with this one. */
    public List<BranchRefs.Branch> list() {
        return session.read(() -> refs().list(branch.name));
    }

    /** Starts a branch at this one's last commit. With {@code withChanges}, it gets a copy of the uncommitted work too. */
    public void create(String name, boolean withChanges) {
        session.require(Access.EDITOR);
        BranchRefs refs = refs();
        branch.workspace.inTurn(() -> {
            refs.checkNew(name);
            project.folder.discard(name);
            if (withChanges) {
                project.folder.checkOut(name, branch.workspace.files());
            }
            refs.set(name, null, refs.tip(branch.name));
            return true;
        });
        project.announce(new ProjectEvent.HistoryChanged());
    }

    /** Deletes a branch with its uncommitted work. Refused while anyone has it open. */
    public void delete(String name) {
        session.require(Access.EDITOR);
        project.deleteBranch(name);
    }

    /** Brings another branch's commits into this one. */
    public Merging merge(String from) {
        session.require(Access.EDITOR);
        return merging(session.read(() -> refs().tip(from)), "Merge " + from + " into " + branch.name);
    }

    /** Brings in a commit that is in this repository but on no branch. */
    public Merging mergeCommit(String commit, String message) {
        session.require(Access.EDITOR);
        return merging(ObjectId.fromString(commit), message);
    }

    private Merging merging(ObjectId theirs, String message) {
        return answers -> {
            session.require(Access.EDITOR);
            branch.history.prepare();
            HostedBranch.Merge merge = branch.workspace.inTurn(() -> branch.hosted()
                    .merge(
                            theirs,
                            message,
                            Person.of(session.account()),
                            answers,
                            project.quotas,
                            update -> branch.take(update, session.account())));
            project.announce(new ProjectEvent.HistoryChanged());
            return merge;
        };
    }

    public Optional<Link> remote() {
        session.require(Access.VIEWER);
        return remotes.find(session.project().id())
                .map(remote -> new Link(
                        remote.address().toString(),
                        remote.username(),
                        !remote.token().isEmpty()));
    }

    /** Every editor can then pull and push with this token. Nobody can read it back. */
    public void setRemote(String address, String username, String token) {
        session.require(Access.OWNER);
        session.requireOutside();
        Remote typed = remotes.describe(address, username, token);
        String main = remotes.find(session.project().id())
                .filter(old -> old.address().equals(typed.address()))
                .orElse(typed)
                .mainBranch();
        remotes.set(session.project().id(), new Remote(typed.address(), typed.username(), typed.token(), main));
    }

    public void removeRemote() {
        session.require(Access.OWNER);
        remotes.remove(session.project().id());
    }

    /** Fetches this branch from the outside repository, ready to merge. */
    public Merging pull() {
        Remote remote = requiredRemote();
        project.room().require();
        return merging(
                session.read(() -> remotes.git().fetch(project.repository(), remote, branch.name)),
                "Merge " + branch.name + " from " + remote.address());
    }

    /** Sends this branch's commits there. Gives false if it had them all. */
    public boolean push() {
        Remote remote = requiredRemote();
        return session.read(() -> remotes.git().push(project.repository(), remote, branch.name));
    }

    private Remote requiredRemote() {
        session.requireOutside();
        session.require(Access.EDITOR);
        return remotes.find(session.project().id())
                .orElseThrow(() -> Refusal.invalid("This project has no outside repository. Its owner can add one."));
    }

    private BranchRefs refs() {
        return new BranchRefs(project.repository());
    }
}
