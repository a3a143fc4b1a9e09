package dev.pitelier.assets.references;

import static dev.pitelier.assets.Fixtures.node;
import static dev.pitelier.assets.Fixtures.path;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.StagedFiles;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AtlasRenamesTest {
    private static final ResPath ATLAS = path("art/tiles.ptatlas");
    private static final String SCRIPT = """
            \uFEFFimport pite\r
            \r
            class River(pite.AnimatedSprite2D):\r
                def _process(self, delta):\r
                    if self.animation in ('flow', "dry"):  # é\r
                        self.play("dry" if delta else "flow")\r
                    self.get_node("/map").set_cell(0, 0, "rock")\r
                    self.switch_to("flow")\r
            """;

    private final StagedFiles files = new StagedFiles(Fixtures.game()
            .put("scripts/river.py", SCRIPT)
            .put("scripts/words.py", "STONES = ['rock']\n")
            .put(
                    "maps/level.ptmap",
                    "one_way_frames = [\"rock\"]\n" + Fixtures.MAP.replace("\"grass\"", "\"flow\"")
                            + "solid_frames = [\"rock\"]\n\n[shapes]\nrock = [[[0, 0], [1, 0], [1, 1]]]\n")
            .put(
                    "scenes/gem.ptscn",
                    Fixtures.SCENE
                            + node("pic", "Sprite2D", "props = { atlas = \"../art/tiles.ptatlas\", frame = \"grass\" }")
                            + node("note", "Label", "props.text = \"grass\"")
                            + node(
                                    "river",
                                    "AnimatedSprite2D",
                                    "props = { atlas = \"res://art/tiles.ptatlas\", autoplay = \"flow\" }\n"
                                            + "script = { path = \"res://scripts/river.py\", class = \"River\" }"))
            .put(
                    "scenes/main.ptscn",
                    Fixtures.SCENE
                            + "\n[[instance]]\nscene = \"gem.ptscn\"\nprefix = \"gem_\"\n"
                            + "overrides = { \"pic.frame\" = \"rock\" }\n"));

    private String text(String path) {
        return files.text(path(path));
    }

    private void assertRenames(boolean isAnimation, String from, List<String> unsure, String... paths) {
        Map<String, String> before = Stream.of(paths).collect(Collectors.toMap(path -> path, this::text));
        assertThat(AtlasRenames.rename(files, ATLAS, isAnimation, from, "other"))
                .map(ResPath::path)
                .isEqualTo(unsure);
        before.forEach((path, was) -> assertThat(text(path)).isNotEqualTo(was).isEqualTo(was.replace(from, "other")));
    }

    @Test
    void aFrameIsRenamedInMapsOverridesAndCallsAndOtherMentionsAreReported() {
        assertRenames(
                false,
                "rock",
                List.of("scripts/words.py"),
                ATLAS.path(),
                "maps/level.ptmap",
                "scenes/main.ptscn",
                "scripts/river.py");
        assertThat(text("scripts/words.py")).contains("rock");
    }

    @Test
    void anAnimationIsRenamedInNodesCellsAndScripts() {
        assertRenames(
                true, "flow", List.of(), ATLAS.path(), "maps/level.ptmap", "scenes/gem.ptscn", "scripts/river.py");
    }

    @Test
    void theSameWordInALabelOrForAnotherAtlasStays() {
        files.writeText(path("art/sea.ptatlas"), Fixtures.ATLAS);
        files.writeText(path("scripts/tide.py"), "def rise(sea):\n    sea.play('flow')\n");
        assertRenames(true, "flow", List.of("scripts/tide.py"), "scripts/river.py");
        assertThat(text("art/sea.ptatlas") + text("scripts/tide.py")).doesNotContain("other");
        AtlasRenames.rename(files, ATLAS, false, "grass", "turf");
        assertThat(text("scenes/gem.ptscn")).contains("frame = \"turf\"", "text = \"grass\"");
    }

    @Test
    void aNameThatAMapCouldMistakeIsRefused() {
        assertThatThrownBy(() -> AtlasRenames.rename(files, ATLAS, false, "rock", "flow"))
                .hasMessageContaining("is taken");
    }
}
