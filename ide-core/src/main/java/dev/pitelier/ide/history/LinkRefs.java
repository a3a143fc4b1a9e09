package dev.pitelier.ide.history;

import java.io.IOException;
import java.util.Optional;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;

/**
 * The refs under {@code refs/links/} that keep a link's commit from being collected once its branch or checkpoint is
 * gone. Each is named for its commit, so that a link can hold its next commit before it lets go of the last.
 */
public record LinkRefs(Repository repository, String link) {
    public void hold(String commit) throws IOException {
        if (repository.exactRef(prefix() + commit) == null) {
            Repositories.moveRef(repository, prefix() + commit, null, ObjectId.fromString(commit));
        }
    }

    public void releaseAllBut(Optional<String> commit) throws IOException {
        for (Ref ref : repository.getRefDatabase().getRefsByPrefix(prefix())) {
            if (!commit.equals(Optional.of(ref.getName().substring(prefix().length())))) {
                Repositories.deleteRef(repository, ref.getName());
            }
        }
    }

    private String prefix() {
        return "refs/links/" + link + "/";
    }
}
