package dev.pitelier.ide.classroom.checks;

import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.ide.Ide;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;

/** Runs a project's own game tests for its editor, and gives out failed games' replays. Methods throw {@link Refusal}. */
public final class TestRuns {
    /** All such runs take one turn in the queue between them, as a class does. */
    private static final ClassId NO_CLASS = new ClassId("");

    private final Ide ide;
    private final CheckRun run;
    private final CheckQueue queue;

    public TestRuns(Ide ide, CheckRun run, CheckQueue queue) {
        this.ide = ide;
        this.run = run;
        this.queue = queue;
    }

    /** Queues the tests of the session's files as they are now. {@code done} is called once, on another thread. */
    public void start(EditorSession session, Consumer<Report> done) {
        ProjectId project = session.project().id();
        ide.catalog().require(session.account(), project, Access.EDITOR);
        ProjectFiles files = session.files();
        boolean queued = queue.add(NO_CLASS, project, () -> {
            Report report = Report.of(List.of(), "The server could not run the tests. Try again.");
            try {
                report = run.run(
                        files, files, true, ide.sessions().folder(project).replays());
            } finally {
                done.accept(report);
            }
        });
        if (!queued) {
            throw Refusal.invalid("This project's tests are already waiting for their turn. Try again in a moment.");
        }
    }

    /** The replay of a test or a visible check that failed, or with {@link CheckRun#PACK} the game that plays it. */
    public byte[] replay(Account account, ProjectId project, String name) {
        ide.catalog().require(account, project, Access.VIEWER);
        Refusal gone = Refusal.notFound("That replay is gone. Run the checks again.");
        if (!name.matches("[a-z0-9]+\\.(replay|pack)")) {
            throw gone;
        }
        try {
            return Files.readAllBytes(ide.sessions().folder(project).replays().resolve(name));
        } catch (IOException e) {
            throw gone;
        }
    }
}
