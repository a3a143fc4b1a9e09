package dev.pitelier.assets.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.references.Moves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TransactionTest {
    @TempDir
    Path folder;

    private static final class Crash extends RuntimeException {}

    private static StagedFiles moved(ProjectFiles files) {
        var staged = new StagedFiles(files);
        Moves.move(staged, ResPath.of("art"), ResPath.of("pictures/all"));
        staged.delete(ResPath.of("scripts/tuning.py"));
        return staged;
    }

    @Test
    void aChangeThatIsCutShortAtAnyStepEndsWholeOrNotAtAll() throws IOException {
        ProjectFiles game = Fixtures.registered(Fixtures.game());
        Set<Map<String, String>> outcomes = new HashSet<>();
        boolean crashed = true;
        for (int steps = 0; crashed; steps++) {
            FolderFiles files = Fixtures.onDisk(game, Files.createDirectory(folder.resolve("run" + steps)));
            int[] left = {steps};
            try {
                new Transaction(files, () -> {
                            if (left[0]-- == 0) throw new Crash();
                        })
                        .commit(moved(files));
                crashed = false;
            } catch (Crash crash) {
                Transaction.recover(files);
            }
            outcomes.add(Fixtures.snapshot(files));
            assertThat(files.root().resolve(".pitelier-pending")).doesNotExist();
        }
        assertThat(outcomes).containsExactlyInAnyOrder(Fixtures.snapshot(game), Fixtures.snapshot(moved(game)));
    }

    @Test
    void aTargetThatCannotBeWrittenChangesNothing() {
        FolderFiles files = Fixtures.onDisk(Fixtures.game(), folder);
        assertThatThrownBy(() -> Transaction.run(
                        files,
                        staged -> Moves.move(staged, ResPath.of("art/gem.png"), ResPath.of("pite.toml/gem.png"))))
                .hasMessageContaining("nothing was changed");
        assertThat(Fixtures.snapshot(files)).isEqualTo(Fixtures.snapshot(Fixtures.game()));
    }

    @Test
    void aLinkThatLeavesTheProjectIsNotRead() throws IOException {
        FolderFiles files = Fixtures.onDisk(Fixtures.game(), Files.createDirectory(folder.resolve("game")));
        Files.delete(files.root().resolve("art/gem.png"));
        Files.createSymbolicLink(
                files.root().resolve("art/gem.png"), Files.write(folder.resolve("outside.png"), Fixtures.png(1, 1, 1)));
        assertThat(Fixtures.findings(files))
                .anyMatch(line -> line.startsWith("error art/gem.png: this path is a link that leaves the project"));
    }
}
