package dev.pitelier.ide.classroom.classes;

import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import java.time.Instant;
import java.util.Optional;

/**
 * A class as one of its members sees it.
 *
 * @param code what students type to join; empty for a student
 * @param allowsOutside whether students may make public links, invite others and use outside repositories
 * @param teaches whether this member is one of its teachers
 */
public record SchoolClass(
        ClassId id,
        String title,
        String code,
        boolean joinable,
        boolean allowsOutside,
        boolean archived,
        Instant pausedUntil,
        Optional<Shown> shown,
        boolean teaches) {
    /** The screen that everyone is following. */
    public record Shown(ProjectId project, AccountId person) {}

    public boolean isPaused() {
        return pausedUntil.isAfter(Instant.now());
    }

    public void requireTeacher() {
        if (!teaches) {
            throw new Refusal(Refusal.Reason.FORBIDDEN, "Only a teacher of this class can do that.");
        }
    }

    public void requireOpen() {
        if (archived) {
            throw Refusal.invalid("This class is archived, so its work can be read but not changed.");
        }
    }
}
