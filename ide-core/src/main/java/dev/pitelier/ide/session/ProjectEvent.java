package dev.pitelier.ide.session;

import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.live.Change;
import dev.pitelier.ide.problems.Problem;
import java.util.List;

/** What a session's listeners hear, in the order in which it happened. */
public sealed interface ProjectEvent {
    /** Files changed, and that is saved. This person's undo and redo labels may have changed with them. */
    record Changed(Change change) implements ProjectEvent {}

    record ProblemsChanged(List<Problem> problems) implements ProjectEvent {}

    /** There is a new commit, or a share link was made or revoked. */
    record HistoryChanged() implements ProjectEvent {}

    /** This person pressed Ctrl+S, here or in another tab: their running games should take what was typed. */
    record TypingApplied() implements ProjectEvent {}

    /** Someone opened or left the project. */
    record PresenceChanged(List<Account> present) implements ProjectEvent {}

    /** The session was ended from outside, as when its project is binned. Nothing follows. */
    record Ended(String reason) implements ProjectEvent {}
}
