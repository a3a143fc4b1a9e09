package dev.pitelier.desktop.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveFolderTest {
    @TempDir
    Path root;

    @Test
    void namesThatDifferOnlyInCaseAreDifferentFilesOnEveryDisk() throws IOException {
        SaveFolder saves = new SaveFolder(root.resolve("game"));
        saves.write("con", new byte[] {1});
        saves.write("Con", new byte[] {2});
        saves.write("gone", new byte[] {3});
        saves.write("gone", null);

        assertThat(new SaveFolder(root.resolve("game")).read("Con")).containsExactly(2);
        assertThat(saves.read("gone")).isNull();
        try (Stream<Path> files = Files.list(root.resolve("game"))) {
            assertThat(files.map(file -> file.getFileName().toString().toLowerCase(Locale.ROOT)))
                    .containsExactlyInAnyOrder("save-con", "save-+con");
        }
    }

    @Test
    void noNameReachesAnotherGamesFolder() {
        assertThat(Stream.of("a/b", "a-b", "../a/b", "A/B")
                        .map(SaveFolder::folderName)
                        .map(name -> name.toLowerCase(Locale.ROOT)))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[a-z0-9-]+"));
    }

    @Test
    void aFolderThatCannotBeMadeIsNamed() throws IOException {
        SaveFolder saves = new SaveFolder(Files.createFile(root.resolve("file")));

        assertThatThrownBy(() -> saves.write("best", new byte[1])).hasMessageContaining("save-best");
    }
}
