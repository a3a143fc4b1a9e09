package dev.pitelier.cli.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.KeyboardModifier;
import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.atlas.Terrain;
import dev.pitelier.assets.maps.Cell;
import dev.pitelier.assets.maps.MapFile;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.templates.Templates;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Terrains, flips, and what the atlas's page does for a map. */
class TilesIT extends EditorScenario {
    private static final String MAP = "level.ptmap";

    private void startLevel(String tiles) {
        for (String name : List.of(tiles + ".png", tiles + ".ptatlas")) {
            write("assets/" + name, Templates.starterLibrary().get("tiles/" + name));
        }
        write(MAP, MapFile.blank(ResPath.of("assets/" + tiles + ".ptatlas"), 16, 16));
        write(MAIN, saved(MAIN) + """

                [[node]]
                id = "level"
                type = "TileMap2D"
                name = "Level"
                parent = "main"
                props.tilemap = "res://level.ptmap"
                """);
        editor.viewport.awaitValue("level", "tilemap", "\"res://level.ptmap\"");
        editor.select("level");
    }

    private void drag(int fromColumn, int fromRow, int toColumn, int toRow) {
        editor.viewport.drag(16 * fromColumn + 8, 16 * fromRow + 8, 16 * toColumn + 8, 16 * toRow + 8);
    }

    private List<Cell> cells() {
        return MapFile.parse(ResPath.of(MAP), saved(MAP)).cells(0);
    }

    private void awaitFrames(String frames) {
        Supplier<String> saved = () -> cells().stream()
                .map(Cell::frame)
                .collect(Collectors.joining(" "))
                .replace("_pebble", "");
        await(() -> saved.get().equals(frames), saved);
    }

    @Test
    void theLibrarysGroundChoosesItsEdgesAndOneStrokeIsOneStep() {
        startLevel("meadow");
        editor.tiles.press("ground terrain");
        drag(0, 0, 2, 0);
        awaitFrames("ledge_left ledge ledge_right");
        editor.tiles.press("Rectangle");
        drag(0, 1, 2, 2);
        awaitFrames("grass_left grass grass_right dirt_left dirt dirt_right under_left under under_right");
        editor.tiles.press("Eraser");
        drag(1, 0, 1, 1);
        awaitFrames("grass_pillar grass_pillar dirt_pillar dirt_pillar under_left ledge under_right");
        visit.inspect("terrain");
        page.keyboard().press("Control+z");
        awaitFrames("grass_left grass grass_right dirt_left dirt dirt_right under_left under under_right");
    }

    @Test
    void everyTileOfAnIslandJoinsExactlyTheNeighboursThatItHas() {
        startLevel("island");
        editor.tiles.press("land terrain");
        editor.tiles.press("Rectangle");
        drag(-6, -4, 5, 3);
        editor.tiles.press("Eraser");
        drag(-6, -4, 0, 2);
        drag(2, -2, 3, -2);
        await(() -> cells().size() == 12 * 8 - 9, () -> cells().size() + " cells");
        Map<String, Integer> tiles = AtlasFile.parse(ResPath.of("island.ptatlas"), saved("assets/island.ptatlas"))
                .terrains()
                .get("land")
                .tiles();
        Map<String, AtlasData.Frame> laidOut = cells().stream()
                .collect(Collectors.toMap(
                        Cell::toString, cell -> new AtlasData.Frame(16 * cell.column(), 16 * cell.row(), 16, 16)));
        Map<String, Integer> touching = Terrain.asDrawn(laidOut).tiles();
        assertThat(cells())
                .allSatisfy(cell -> assertThat(tiles.get(cell.frame())).isEqualTo(touching.get(cell.toString())));
        visit.inspect("island");
    }

    @Test
    void aTileIsFlippedAndTurnedAndItsNewNameReachesTheMap() {
        startLevel("meadow");
        editor.tiles.press("sign");
        editor.tiles.press("Flip the tile left to right");
        drag(0, 0, 0, 0);
        page.keyboard().press("x");
        for (int column = 1; column <= 4; column++) {
            page.keyboard().press("z");
            drag(column, 0, column, 0);
        }
        await(() -> cells().size() == 5, () -> saved(MAP));
        assertThat(saved(MAP)).containsSubsequence("\"sign\", \"h\"", "\"hd\"", "\"hv\"", "\"vd\"", "[4, 0, \"sign\"]");
        visit.inspect("flips");
        editor.files.open("assets/meadow.ptatlas");
        Area atlas = new Area(page.locator(".atlas-page"));
        atlas.press("sign");
        atlas.set("Name", "arrow");
        awaitFrames("arrow arrow arrow arrow arrow");
    }

    @Test
    void aTerrainIsSetUpOnTheSheet() {
        startLevel("meadow");
        editor.files.open("assets/meadow.ptatlas");
        Area atlas = new Area(page.locator(".atlas-page"));
        atlas.press("stone");
        atlas.button("crate").click(new Locator.ClickOptions().setModifiers(List.of(KeyboardModifier.SHIFT)));
        atlas.press("New terrain");
        editor.dialog("New terrain").set("Name", "wall");
        editor.dialog("New terrain").finish("Create");
        awaitSaved("assets/meadow.ptatlas", "[terrains.wall]\ncrate = \"w\"\nstone = \"e\"");
        atlas.button("plank").locator(".terrain-marks > *").nth(3).click();
        awaitSaved("assets/meadow.ptatlas", "plank = \"w\"");
        atlas.button("plank").press("6");
        awaitSaved("assets/meadow.ptatlas", "plank = \"e w\"");
        visit.inspect("terrain-marks");
        editor.showTab("main.ptscn");
        editor.tiles.press("wall terrain");
        drag(0, 0, 3, 0);
        awaitFrames("stone plank plank crate");
    }
}
