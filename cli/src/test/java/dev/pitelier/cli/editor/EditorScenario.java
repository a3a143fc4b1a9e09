package dev.pitelier.cli.editor;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.TimeoutError;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.cli.ide.TestServer;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.history.Commit;
import dev.pitelier.ide.projects.Project;
import dev.pitelier.ide.session.EditorSession;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;

/** One browser on one project, for all the tests of a class. Each test leaves the files as it found them, or uses its own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class EditorScenario {
    static final String MAIN = "scenes/main.ptscn";

    final TestServer server = TestServer.shared();
    Visit visit;
    Page page;
    Editor editor;
    Project project;
    EditorSession session;

    @BeforeAll
    void openTheFixture() {
        String person = getClass().getSimpleName().toLowerCase(Locale.ROOT);
        Account account = server.account(person);
        project = server.ide()
                .projects()
                .createFromZip(account, "Errand", new ByteArrayInputStream(Fixture.zip(Fixture.files())));
        session = server.ide().sessions().open(account, project.id());
        visit = new Visit(server.url(""));
        page = visit.page();
        server.signIn(page, person, "project/" + project.id());
        editor = new Editor(page);
    }

    @BeforeEach
    void startFromTheFixture() {
        session.versions().restore(session.versions().log(1).getFirst().id(), Optional.empty());
        editor.files.open(MAIN);
        editor.viewport.awaitScene(MAIN);
        editor.viewport.awaitValue("goal", "position", "[-60,0]");
    }

    @AfterAll
    void leave() {
        session.close();
        visit.close();
    }

    /** Changes a file as another tab would. */
    void write(String path, String text) {
        session.change("Write", draft -> draft.writeText(ResPath.of(path), text));
    }

    void write(String path, byte[] content) {
        session.add("Write", Map.of(ResPath.of(path), content));
    }

    byte[] bytes(String path) {
        return session.files().read(ResPath.of(path));
    }

    Commit lastCommit() {
        return session.versions().log(1).getFirst();
    }

    /** Writes the project as it is now into a folder. */
    void copyTo(Path folder) throws IOException {
        for (ResPath file : session.files().list()) {
            Path copy = folder.resolve(file.path());
            Files.createDirectories(copy.getParent());
            Files.write(copy, session.files().read(file));
        }
    }

    boolean exists(String path) {
        return session.files().exists(ResPath.of(path));
    }

    String saved(String path) {
        return exists(path) ? session.files().text(ResPath.of(path)).replace("\r\n", "\n") : "";
    }

    void awaitSaved(String path, String part) {
        await(() -> saved(path).contains(part), () -> "No \"" + part + "\" in:\n" + saved(path));
    }

    void awaitGone(String path, String part) {
        await(() -> !saved(path).contains(part), () -> "Still \"" + part + "\" in:\n" + saved(path));
    }

    void await(BooleanSupplier condition, Supplier<String> failure) {
        try {
            page.waitForCondition(condition);
        } catch (TimeoutError late) {
            throw new AssertionError(failure.get(), late);
        }
    }
}
