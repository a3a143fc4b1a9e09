package dev.pitelier.assets.atlas;

import static dev.pitelier.assets.Fixtures.ATLAS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.AtlasData;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AtlasEditsTest {
    private static final String TYPED = ATLAS.replace("x = 16", "x = 16  # second") + "looping = false\n";
    private static final AtlasFile FILE = AtlasFile.parse(ResPath.of("tiles.ptatlas"), TYPED);

    @Test
    void eachEditChangesOnlyItsOwnText() {
        assertThat(AtlasEdits.setFrame(FILE, "rock", new AtlasData.Frame(8, 0, 16, 16))
                        .document()
                        .text())
                .isEqualTo(TYPED.replace("x = 16", "x = 8"));
        assertThat(AtlasEdits.renameFrame(FILE, "rock", "stone").document().text())
                .isEqualTo(TYPED.replace("rock", "stone"));
        assertThat(AtlasEdits.renameAnimation(FILE, "flow", "run").document().text())
                .isEqualTo(TYPED.replace("flow", "run"));
        assertThat(AtlasEdits.setAnimation(FILE, "flow", new AtlasData.Animation(List.of("grass", "rock"), 10, true))
                        .document()
                        .text())
                .isEqualTo(TYPED.replace("false", "true"));
        assertThat(AtlasEdits.removeFrame(AtlasEdits.setFrame(FILE, "ice", new AtlasData.Frame(0, 0, 1, 1)), "ice")
                        .document()
                        .text())
                .isEqualTo(TYPED);
    }

    @Test
    void aRemovedFrameLeavesItsAnimations() {
        assertThat(AtlasEdits.removeFrame(FILE, "rock").animations().get("flow").frames())
                .containsExactly("grass");
        assertThat(AtlasEdits.removeAnimation(FILE, "flow").animations()).isEmpty();
    }

    @Test
    void aFrameOutsideTheSheetAndATakenNameAreRefused() {
        assertThatThrownBy(() -> AtlasEdits.setFrame(FILE, "rock", new AtlasData.Frame(17, 0, 16, 16)))
                .hasMessageContaining("outside the sheet");
        assertThatThrownBy(() -> AtlasEdits.renameFrame(FILE, "rock", "grass")).hasMessageContaining("is taken");
    }

    @Test
    void slicingAgainLeavesEachFrameThatStaysItsNameAndPlace() {
        var first = new AtlasData.Frame(0, 0, 8, 16);
        AtlasData.Frame rock = FILE.frames().get("rock");

        // The grid counts its cells afresh, so a new cell can be offered the name of an old one.
        AtlasFile sliced = AtlasEdits.reslice(FILE, Map.of("rock", first, "next", rock));

        assertThat(sliced.frames()).isEqualTo(Map.of("rock", rock, "rock_2", first));
        assertThat(sliced.animations().get("flow").frames()).containsExactly("rock");
    }
}
