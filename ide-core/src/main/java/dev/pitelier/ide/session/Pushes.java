package dev.pitelier.ide.session;

import dev.pitelier.ide.history.BranchRefs;
import dev.pitelier.ide.history.HistoryRoom;
import dev.pitelier.ide.history.Repositories;
import dev.pitelier.ide.history.TreeCheck;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.rules.Refusal;
import java.io.IOException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.ReceiveCommand;

/** A session's way for ordinary Git clients: the repository to read, and the rules for what they push. */
public final class Pushes {
    private final EditorSession session;
    private final OpenProject project;

    Pushes(EditorSession session, OpenProject project) {
        this.session = session;
        this.project = project;
    }

    /** Counted as opened once more: close it when done. */
    public Repository repository() {
        session.require(Access.VIEWER);
        Repository repository = project.repository();
        repository.incrementOpen();
        return repository;
    }

    /** How much more a push may bring. */
    public HistoryRoom room() {
        return project.room();
    }

    /** Carries out one command of a push, whose objects have arrived, and gives it its result. */
    public void receive(ReceiveCommand command) {
        try {
            session.require(Access.EDITOR);
            // No branch opens or closes meanwhile, so none can miss the push.
            synchronized (project) {
                apply(command);
            }
            command.setResult(ReceiveCommand.Result.OK);
            project.announce(new ProjectEvent.HistoryChanged());
        } catch (IOException e) {
            command.setResult(
                    ReceiveCommand.Result.REJECTED_OTHER_REASON,
                    Refusal.notSaved(e).getMessage());
        } catch (Refusal refusal) {
            command.setResult(
                    ReceiveCommand.Result.REJECTED_OTHER_REASON,
                    refusal.getMessage().replaceAll("\\p{Cntrl}", " "));
        }
    }

    private void apply(ReceiveCommand command) throws IOException {
        Repository repository = project.repository();
        String ref = command.getRefName();
        String name = Repository.shortenRefName(ref);
        boolean deletes = command.getType() == ReceiveCommand.Type.DELETE;
        if (!ref.startsWith(Constants.R_HEADS) && !ref.startsWith(Constants.R_TAGS)) {
            throw Refusal.invalid("Only branches and tags can be pushed.");
        }
        if (command.getType() == ReceiveCommand.Type.UPDATE_NONFASTFORWARD) {
            throw Refusal.invalid(
                    "That would overwrite history that others may be working on. Pull and merge, or push under a new name.");
        }
        if (!deletes) {
            TreeCheck.check(repository, command.getNewId(), project.quotas);
        }
        if (ref.startsWith(Constants.R_TAGS)) {
            project.writer().call(() -> {
                Repositories.setTag(repository, ref, deletes ? null : command.getNewId());
                return true;
            });
        } else if (deletes) {
            requireNoUncommittedWork(name);
            project.deleteBranch(name);
        } else if (command.getType() == ReceiveCommand.Type.CREATE) {
            project.writer().call(() -> {
                var refs = new BranchRefs(repository);
                refs.checkNew(name);
                project.folder.discard(name);
                refs.set(name, null, command.getNewId());
                return true;
            });
        } else {
            OpenBranch branch = project.branch(name);
            branch.history.prepare();
            branch.workspace.inTurn(() -> {
                branch.hosted()
                        .advance(
                                command.getOldId(),
                                command.getNewId(),
                                project.quotas,
                                update -> branch.take(update, session.account()));
                return true;
            });
        }
    }

    private void requireNoUncommittedWork(String name) {
        OpenBranch branch = project.branch(name);
        if (!branch.workspace.inTurn(branch.history::changes).isEmpty()) {
            throw Refusal.invalid("The branch has uncommitted work in the editor. Delete it there, if you mean to.");
        }
    }
}
