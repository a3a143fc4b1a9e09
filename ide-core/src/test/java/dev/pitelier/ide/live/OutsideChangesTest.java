package dev.pitelier.ide.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.AccountId;
import dev.pitelier.ide.rules.Quotas;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutsideChangesTest {
    private static final ResPath SCRIPT = new ResPath("a.py");
    private static final Origin ME = Origin.of(new AccountId("me"));

    @TempDir
    Path project;

    @TempDir
    Path state;

    private final Writer writer = new Writer("test");
    private Workspace workspace;

    @BeforeEach
    void open() throws IOException {
        Files.writeString(project.resolve("a.py"), "\uFEFFone\r\ntwo\r\nthree\r\n");
        workspace = new Workspace(project, state, writer, Quotas.DEFAULT, true);
    }

    @AfterEach
    void close() {
        workspace.close();
        writer.close();
    }

    /** Both happen in one turn of the writer, so the edit has not reached the folder when the other program saves. */
    private void race(String ours, String theirs) {
        workspace.inTurn(() -> {
            workspace.applyInTurn(
                    ME,
                    new Operation.Change(
                            "Edit",
                            "",
                            draft -> draft.writeText(SCRIPT, draft.text(SCRIPT).replace("one", ours))));
            return Files.writeString(project.resolve("a.py"), theirs);
        });
        workspace.onDisk(() -> true);
    }

    @Test
    void filesThatOtherProgramsMakeAndDeleteAreFollowed() throws IOException {
        Files.move(project.resolve("a.py"), project.resolve("b.py"));

        await().atMost(Duration.ofSeconds(30))
                .until(() -> workspace.files().list().equals(List.of(new ResPath("b.py"))));
    }

    @Test
    void anotherProgramsSaveMergesWithAnEditOnItsWay() {
        race("ONE", "\uFEFFone\r\ntwo\r\nTHREE!\r\n");

        assertThat(project.resolve("a.py")).content(UTF_8).isEqualTo("\uFEFFONE\r\ntwo\r\nTHREE!\r\n");
    }

    @Test
    void whenBothChangeOneLineNeitherIsLost() {
        race("ours", "theirs\n");

        assertThat(project.resolve("a.py")).content(UTF_8).isEqualTo("theirs\n");
        assertThat(project.resolve("a_recovered.py")).content(UTF_8).contains("ours");
    }
}
