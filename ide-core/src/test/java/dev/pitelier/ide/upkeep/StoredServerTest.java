package dev.pitelier.ide.upkeep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.ide.TestIde;
import dev.pitelier.ide.classroom.School;
import dev.pitelier.ide.classroom.assignments.Work;
import dev.pitelier.ide.classroom.checks.Grader;
import dev.pitelier.ide.classroom.checks.Report;
import dev.pitelier.ide.classroom.classes.ClassId;
import dev.pitelier.ide.history.Commit;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.sharing.ShareLink;
import dev.pitelier.ide.storage.DataFolder;
import dev.pitelier.ide.storage.Database;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens what the first release stored. The samples are never made again: a new version gets new ones beside them. */
class StoredServerTest {
    private static final Path SAMPLES = Path.of("src/test/resources/dev/pitelier/ide/upkeep");

    @TempDir
    Path folder;

    @Test
    void aDataFolderOfTheFirstReleaseStillOpens() throws IOException {
        Path data = folder.resolve("data");
        try (var zip = FileSystems.newFileSystem(SAMPLES.resolve("data-folder-1.zip"));
                Stream<Path> stored = Files.walk(zip.getPath("/"))) {
            for (Path path : stored.toList()) {
                Files.copy(path, Path.of(data + path.toString()));
            }
        }
        assertHoldsEverything(data);
    }

    @Test
    void aBackupOfTheFirstReleaseStillRestores() throws IOException {
        assertThat(Restore.run(SAMPLES.resolve("backup-1.zip"), folder)).isEqualTo(new Restore.Counts(2, 3, 1));
        assertHoldsEverything(folder);
    }

    @Test
    void aDatabaseThatANewerReleaseHasChangedIsRefused() {
        try (var data = DataFolder.open(folder)) {
            try (var database = new Database(data)) {
                database.change("""
                        INSERT INTO "flyway_schema_history"
                        VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 0, '', CURRENT_TIMESTAMP, 0, TRUE)""");
            }
            assertThatThrownBy(() -> new Database(data)).hasMessageContaining("newer Pitelier");
        }
    }

    private static void assertHoldsEverything(Path data) {
        try (var test = new TestIde(data);
                var school = new School(test.ide, test.data, Grader.NONE, 1)) {
            assertThat(test.ide.accounts().authenticate("bob", TestIde.PASSWORD))
                    .contains(test.bob);
            ProjectId game = test.ide.catalog().require(test.bob, "ann", "game").id();
            assertThat(test.ide.remotes().find(game).orElseThrow().token()).isEqualTo("sample token");

            EditorSession bob = test.open(test.bob, game);
            assertThat(bob.versions().log(1)).extracting(Commit::subject).containsExactly("Run faster");
            assertThat(bob.files().text(TestIde.SCRIPT)).contains("450.0");
            assertThat(bob.files().text(TestIde.SCENE)).contains("rotation = 0.5");
            assertThat(bob.versions().checkpoints()).isNotEmpty();
            assertThat(bob.versions().commit("Turn").people()).containsExactly("Bob", "Ann Lee");
            ShareLink link = bob.versions().links().getFirst();
            assertThat(test.ide.links().folderOf(link).resolve("index.html")).isNotEmptyFile();

            ClassId id = school.classes().list(test.ann).getFirst().id();
            Work work = school.marks()
                    .gradebook(test.ann, id)
                    .lines()
                    .getFirst()
                    .tiles()
                    .getFirst()
                    .work()
                    .orElseThrow();
            assertThat(work.mark()).isEqualTo("A");
            assertThat(work.handIn().orElseThrow().checks().orElseThrow().checks())
                    .containsExactly(new Report.Check("It moves.", false, true, "", ""));
        }
    }
}
