package dev.pitelier.ide.remotes;

import dev.pitelier.ide.history.Repositories;
import java.net.URI;
import org.eclipse.jgit.lib.Constants;

/**
 * An outside repository, and how to be let in.
 *
 * @param token empty for a public one
 * @param mainBranch its name for our main branch, such as {@code master}
 */
public record Remote(URI address, String username, String token, String mainBranch) {
    /** The full name there of one of our branches. */
    String ref(String branch) {
        return Constants.R_HEADS + (branch.equals(Repositories.MAIN_BRANCH) ? mainBranch : branch);
    }

    @Override
    public String toString() {
        return address.toString();
    }
}
