package dev.pitelier.ide.history;

import dev.pitelier.assets.project.Limits;
import dev.pitelier.ide.rules.Quotas;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.storage.Disk;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.api.errors.JGitInternalException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;
import org.slf4j.LoggerFactory;

/**
 * A repository's size against its quota. It is asked before each commit, checkpoint, merge, pull and push, so the last of
 * those may go past the limit by what it brings, which has a limit of its own.
 */
public record HistoryRoom(Repository repository, Quotas quotas) {
    /** Past this share of the quota, old checkpoints give way, so that commits do not have to. */
    private static final double CROWDED = 0.75;

    /** Objects that no ref names yet may be those of a push that is still arriving. */
    private static final Duration LONGEST_ARRIVAL = Duration.ofMinutes(15);

    public long usedBytes() {
        return Disk.sizeOf(new File(repository.getDirectory(), Constants.OBJECTS));
    }

    public long freeBytes() {
        return Math.max(0, quotas.historyBytes() - usedBytes());
    }

    public void require() {
        if (freeBytes() == 0) {
            throw Refusal.tooLarge("This project's history has reached the limit of "
                    + quotas.historyBytes() / Limits.MEGABYTE
                    + " MB. Edits are still saved. Duplicate the project to go on with a new history, or ask the"
                    + " administrator for more room.");
        }
    }

    /** Frees what it can, if room is short: all but the newest checkpoints, deleted branches and refused pushes. */
    public void reclaim(Instant now) {
        if (usedBytes() < CROWDED * quotas.historyBytes()) {
            return;
        }
        try {
            Checkpoints.keepNewest(repository);
            // Only in memory, for this run.
            repository.getConfig().setString("gc", null, "prunePackExpire", "now");
            Git.wrap(repository).gc().setExpire(now.minus(LONGEST_ARRIVAL)).call();
        } catch (IOException | GitAPIException | JGitInternalException e) {
            LoggerFactory.getLogger(HistoryRoom.class).warn("Could not make room in a repository: {}", e.toString());
        }
    }
}
