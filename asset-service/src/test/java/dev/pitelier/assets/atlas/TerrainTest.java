package dev.pitelier.assets.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.AtlasData;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TerrainTest {
    private static final String TEXT = Fixtures.ATLAS + "\n[terrains.ground]\ngrass = \"E, s\"  # left\nflow = \"\"\n";

    private static AtlasFile parse(String text) {
        return AtlasFile.parse(ResPath.of("tiles.ptatlas"), text);
    }

    @Property(tries = 256)
    void anyNeighboursReadBack(@ForAll @IntRange(max = 255) int neighbours) {
        assertThat(AtlasEdits.setTerrainTile(parse(TEXT), "ground", "rock", neighbours)
                        .terrains())
                .containsEntry("ground", new Terrain(Map.of("grass", 0b10100, "flow", 0, "rock", neighbours)));
    }

    @Test
    void aTerrainFollowsItsTiles() {
        AtlasFile atlas = parse(TEXT);
        assertThat(AtlasEdits.renameFrame(atlas, "grass", "turf").document().text())
                .isEqualTo(TEXT.replace("grass", "turf"));
        assertThat(AtlasEdits.renameAnimation(atlas, "flow", "run").document().text())
                .isEqualTo(TEXT.replace("flow", "run"));
        assertThat(AtlasEdits.removeFrame(atlas, "grass").terrains())
                .containsEntry("ground", new Terrain(Map.of("flow", 0)));
    }

    @Test
    void aBlockOfNineOnTheSheetNeedsNoMarking() {
        Map<String, AtlasData.Frame> block = new LinkedHashMap<>();
        IntStream.range(0, 9)
                .forEach(index -> block.put("t" + index, new AtlasData.Frame(index % 3 * 17, index / 3 * 17, 16, 16)));
        assertThat(Terrain.asDrawn(block).tiles().values().stream()
                        .map(neighbours -> Terrain.spell(neighbours).asText().orElseThrow()))
                .startsWith("e se s", "e se s sw w", "s sw w", "n ne e se s", "n ne e se s sw w nw");
    }

    @Test
    void aWrongWordAndAMissingFrameAreNamed() {
        assertThatThrownBy(() -> parse(TEXT.replace("E, s", "e up"))).hasMessageContaining("\"up\" is not a neighbour");
        assertThatThrownBy(() -> parse(TEXT + "rok = \"n\"\n")).hasMessageContaining("no frame \"rok\"");
    }
}
