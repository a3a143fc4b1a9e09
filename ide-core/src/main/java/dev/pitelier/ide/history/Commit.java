package dev.pitelier.ide.history;

import java.time.Instant;
import org.eclipse.jgit.revwalk.RevCommit;

/** One commit. {@code id} is its full hash. */
public record Commit(String id, String message, String author, Instant time) {
    static Commit of(RevCommit commit) {
        return new Commit(
                commit.name(),
                commit.getFullMessage().strip(),
                commit.getAuthorIdent().getName(),
                commit.getAuthorIdent().getWhenAsInstant());
    }

    public String shortId() {
        return id.substring(0, 7);
    }

    /** The message's first line. */
    public String subject() {
        return message.lines().findFirst().orElse("");
    }
}
