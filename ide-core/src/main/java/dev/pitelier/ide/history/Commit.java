package dev.pitelier.ide.history;

import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jgit.revwalk.RevCommit;

/** One commit. {@code id} is its full hash. */
public record Commit(String id, String message, String author, Instant time) {
    static final String CREDIT = "Co-authored-by: ";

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

    /** The author, and then those whom the message credits. */
    public List<String> people() {
        return Stream.concat(
                        Stream.of(author),
                        message.lines()
                                .filter(line -> line.startsWith(CREDIT))
                                .map(line -> line.substring(CREDIT.length())
                                        .replaceFirst("<.*", "")
                                        .strip()))
                .toList();
    }

    /** The message without its first line and its credits. */
    public String body() {
        return message.lines()
                .skip(1)
                .filter(line -> !line.startsWith(CREDIT))
                .collect(Collectors.joining("\n"))
                .strip();
    }

    /** The message's first line. */
    public String subject() {
        return message.lines().findFirst().orElse("");
    }
}
