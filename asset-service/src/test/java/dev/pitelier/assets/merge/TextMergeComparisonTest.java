package dev.pitelier.assets.merge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.RandomScenes;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.scene.SceneDocument;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Puts the same pairs of edits through the real {@code git merge-file}, and prints how often that conflicts. */
class TextMergeComparisonTest {
    @Test
    void editsThatConflictInGitsTextMergeMergeByMeaning(@TempDir Path folder) throws Exception {
        int pairs = Boolean.getBoolean("pitelier.long") ? 1_000 : 60;
        int gitConflicts = 0;
        int gitWrong = 0;
        for (int seed = 0; seed < pairs; seed++) {
            EditPair pair = EditPair.apart(seed);
            Path ours = Files.writeString(folder.resolve("ours"), pair.ourText());
            Files.writeString(folder.resolve("base"), pair.base().text());
            Files.writeString(folder.resolve("theirs"), pair.theirText());
            boolean conflicts = new ProcessBuilder("git", "merge-file", "-q", "ours", "base", "theirs")
                            .directory(folder.toFile())
                            .start()
                            .waitFor()
                    != 0;
            String merged = Files.readString(ours);
            if (conflicts) gitConflicts++;
            else if (!new Findings().or(false, () -> pair.isIn(SceneDocument.parse(RandomScenes.PATH, merged))))
                gitWrong++;
            assertThat(Merger.merge(RandomScenes.PATH, pair.base().text(), pair.ourText(), pair.theirText(), Map.of())
                            .conflicts())
                    .isEmpty();
        }
        System.out.printf(
                "Of %d pairs, Git's text merge conflicts in %d, and gives a wrong scene without a conflict in %d.%n",
                pairs, gitConflicts, gitWrong);
        assertThat(gitConflicts).isPositive();
    }
}
