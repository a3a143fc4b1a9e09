package dev.pitelier.ide.history;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;

/** The project as one commit has it. */
public final class CommitFiles extends TreeFiles {
    private final Repository repository;
    private final RevCommit commit;
    private final String prefix;

    CommitFiles(Repository repository, RevCommit commit, String prefix) throws IOException {
        super(repository, Tree.of(repository, commit), prefix);
        this.repository = repository;
        this.commit = commit;
        this.prefix = prefix;
    }

    public Commit commit() {
        return Commit.of(commit);
    }

    /** The commit before this one, or nothing for the first. */
    public Optional<CommitFiles> parent() {
        try {
            return commit.getParentCount() == 0
                    ? Optional.empty()
                    : Optional.of(new CommitFiles(repository, repository.parseCommit(commit.getParent(0)), prefix));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What this commit changed. */
    public List<ChangedFile> changes() {
        return since(parent());
    }
}
