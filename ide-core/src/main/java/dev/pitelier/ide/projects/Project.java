package dev.pitelier.ide.projects;

import java.time.Instant;

/**
 * A project as one person sees it.
 *
 * @param slug its name in URLs and downloads, unique among its owner's projects. A rename keeps it
 * @param owner the owner's username
 * @param access what this person may do
 */
public record Project(
        ProjectId id, String title, String slug, String owner, Access access, Instant editedAt, boolean binned) {}
