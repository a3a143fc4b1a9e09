package dev.pitelier.ide.classroom.assignments;

import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.checks.Report;
import dev.pitelier.ide.projects.ProjectId;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One student's or group's copy of an assignment.
 *
 * @param starterCommit the starter's commit that it has taken
 * @param baseCommit that commit's likeness in its own repository, without the hidden files
 * @param checks the last run of the visible checks
 */
public record Work(
        ProjectId project,
        AssignmentId assignment,
        List<Account> authors,
        String starterCommit,
        String baseCommit,
        Optional<Report> checks,
        Optional<HandIn> handIn,
        String mark,
        String feedback,
        boolean inGallery,
        boolean handRaised,
        Instant editedAt) {
    /** @param checks all checks on that commit, once they have run */
    public record HandIn(String commit, Instant time, Optional<Report> checks) {}

    public boolean isBy(Account account) {
        return authors.stream().anyMatch(author -> author.id().equals(account.id()));
    }

    public String authorNames() {
        return authors.stream().map(Account::displayName).collect(Collectors.joining(", "));
    }

    public boolean isLate(Optional<Instant> due) {
        return handIn.isPresent() && due.isPresent() && handIn.get().time.isAfter(due.get());
    }

    Work withoutHiddenChecks() {
        return new Work(
                project,
                assignment,
                authors,
                starterCommit,
                baseCommit,
                checks,
                handIn.map(whole -> new HandIn(whole.commit, whole.time, whole.checks.map(Report::visible))),
                mark,
                feedback,
                inGallery,
                handRaised,
                editedAt);
    }
}
