package dev.pitelier.ide.sharing;

import dev.pitelier.ide.projects.ProjectId;
import java.time.Instant;
import java.util.Optional;

/**
 * A published commit.
 *
 * @param origin the server's address as the author saw it, for the picture that chat apps fetch; may be empty
 */
public record ShareLink(
        String id, ProjectId project, String title, String commit, Instant createdAt, Terms terms, String origin) {
    /** Who may play. */
    public enum Audience {
        /** Anyone. It is on the server's list of games, and search engines may index it. */
        LISTED,
        UNLISTED,
        MEMBERS
    }

    /**
     * What the author decides.
     *
     * @param follows the branch whose every commit without errors the link moves to
     * @param remixable whether a player may copy the project
     */
    public record Terms(Audience audience, Optional<Instant> expiresAt, Optional<String> follows, boolean remixable) {
        public static final Terms DEFAULT = new Terms(Audience.UNLISTED, Optional.empty(), Optional.empty(), false);

        public Terms withAudience(Audience value) {
            return new Terms(value, expiresAt, follows, remixable);
        }

        public Terms withExpiry(Optional<Instant> value) {
            return new Terms(audience, value, follows, remixable);
        }

        public Terms following(Optional<String> branch) {
            return new Terms(audience, expiresAt, branch, remixable);
        }

        public Terms withRemix(boolean value) {
            return new Terms(audience, expiresAt, follows, value);
        }
    }

    /** From the server's root. */
    public String path() {
        return "/play/" + id + "/";
    }

    public boolean hasExpired() {
        return terms.expiresAt.filter(end -> !end.isAfter(Instant.now())).isPresent();
    }

    /** Whether anyone at all may play it now. */
    public boolean isOpen() {
        return terms.audience != Audience.MEMBERS && !hasExpired();
    }

    ShareLink with(String newTitle, String newCommit, Terms newTerms) {
        return new ShareLink(id, project, newTitle, newCommit, createdAt, newTerms, origin);
    }
}
