package dev.pitelier.ide.sharing;

import java.time.Instant;

/** A published commit. Anyone who has its {@link #path} can play it. */
public record ShareLink(String id, String commit, Instant createdAt) {
    /** From the server's root. */
    public String path() {
        return "/play/" + id + "/";
    }
}
