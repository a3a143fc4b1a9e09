package dev.pitelier.engine.tilemap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.ImageData;
import dev.pitelier.engine.pack.TileCells;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.testing.TestNode;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileMapTest {
    private static final String MAP = "res://maps/level.ptmap";
    private static final String ATLAS = "res://tiles.ptatlas";
    private static final List<String> NAMES = List.of("dirt", "flower", "ramp", "plank");
    private static final String WALKER = """
            class Walker(pite.CharacterBody2D):
                def _physics_process(self, delta):
                    self.velocity = (pite.held.right * 180, self.velocity.y + 1000 * delta)
                    self.move_and_slide()
                    if self.is_on_wall:
                        print("wall")
            """;

    private final TestGame game = new TestGame();

    /** Cells are column, row, frame and flips. */
    private static TestNode map(TestGame game, int... cells) {
        setCells(game, cells);
        Map<String, AtlasData.Frame> frames = new LinkedHashMap<>();
        NAMES.forEach(name -> frames.put(name, new AtlasData.Frame(0, 0, 16, 16)));
        game.assets(pack -> pack.image("res://tiles.png", new ImageData(16, 16, Bytes.of(new byte[0])))
                .atlas(ATLAS, new AtlasData("res://tiles.png", frames, Map.of())));
        return game.add("map", "TileMap2D").set("tilemap", MAP);
    }

    private static void setCells(TestGame game, int... cells) {
        Value.Vec origin = new Value.Vec(0, 0);
        TileMapData.Layer ground = new TileMapData.Layer(
                "ground", true, true, 1, 1, List.of("dirt", "ramp", "plank"), new TileCells(cells), origin, -1);
        TileMapData.Layer decor =
                new TileMapData.Layer("decor", true, false, 1, 1, null, new TileCells(new int[0]), origin, -1);
        List<Value.Vec> ramp = List.of(new Value.Vec(0, 16), new Value.Vec(16, 0), new Value.Vec(16, 16));
        game.assets(pack -> pack.tileMap(
                MAP,
                new TileMapData(
                        ATLAS,
                        16,
                        16,
                        NAMES,
                        List.of(ground, decor),
                        Map.of("ramp", List.of(ramp)),
                        List.of("plank"))));
    }

    private static int[] floor(int from, int to, int... more) {
        return IntStream.concat(
                        IntStream.range(from, to).flatMap(column -> IntStream.of(column, 0, 0, 0)), Arrays.stream(more))
                .toArray();
    }

    private Node walker(double x, double y) {
        game.add("hero", "CharacterBody2D")
                .at(x, y)
                .script(WALKER)
                .add("shape", "CollisionShape2D")
                .set("size", 12, 12);
        return game.node("hero");
    }

    private static List<String> ask(TestGame game, TestNode map, String statements) {
        map.script("class Level(pite.TileMap2D):\n    def _ready(self):\n" + statements.indent(8));
        return game.step(1).console();
    }

    @Test
    void aCharacterCrossesTwoHundredTilesWithoutMeetingAWall() {
        map(game, floor(-100, 110));
        Node hero = walker(-1590, -7);

        game.press("ArrowRight").step(1100);

        assertThat(game.console()).isEmpty();
        assertThat(hero.x(Nodes.POSITION)).isCloseTo(-1590 + 3300, within(1e-6));
        assertThat(hero.y(Nodes.POSITION)).isCloseTo(-6, within(0.02));
    }

    @Test
    void flippedRampsMakeAHill() {
        map(game, floor(0, 20, 4, -1, 2, 0, 5, -1, 0, 0, 6, -1, 2, TileCells.FLIP_HORIZONTAL, 9, -1, 1, 0));
        Node hero = walker(10, -7);

        game.press("ArrowRight").step(26);
        assertThat(hero.y(Nodes.POSITION)).isCloseTo(-22, within(0.05));
        game.step(54);

        assertThat(game.console()).isEmpty();
        assertThat(hero.x(Nodes.POSITION)).isCloseTo(250, within(0.01));
    }

    @Test
    void aOneWayTileIsNoWall() {
        map(game, floor(0, 20, 4, -1, 3, 0));
        Node hero = walker(10, -7);

        game.press("ArrowRight").step(60);

        assertThat(hero.x(Nodes.POSITION)).isCloseTo(190, within(0.01));
    }

    @Test
    void cellsLeftOfAndAboveTheOriginAreNegative() {
        assertThat(ask(game, map(game), """
                print(self.world_to_map((-1, -1)), self.world_to_map(-16, 15.9), self.world_to_map(-16.1, 16))
                print(self.map_to_world(-1, 2), self.tile_size, self.layers)
                """))
                .containsExactly("(-1, -1) (-1, 0) (-2, 1)", "Vec2(-8, 40) Vec2(16, 16) ['ground', 'decor']");
    }

    @ParameterizedTest
    @CsvSource({"0, 'Vec2(18, 8)'", "1, 'Vec2(118, 8)'"})
    void conversionsIgnoreParentsOnlyInAPiteProject(int level, String centre) {
        game.apiLevel(level).root().at(100, 0);

        assertThat(ask(game, map(game).at(10, 0), "print(self.map_to_world(0, 0))"))
                .containsExactly(centre);
    }

    @Test
    void editsReachPhysicsAtOnce() {
        assertThat(ask(game, map(game, floor(0, 2)), """
                down = lambda x: (pite.raycast((x, -100), (x, 100)) or {}).get("body")
                print(down(8), down(-500))
                self.erase_cell(0, 0)
                self.set_cell(-32, 0, "dirt")
                self.set_cell(0, 0, "dirt", "decor")
                print(down(8), down(-500), self.get_used_cells(), self.get_cell(0, 0), self.get_cell(0, 0, 1))
                self.position.x += 16
                print(down(40), down(24))
                self.clear()
                print(down(40), self.get_used_cells(1))
                """))
                .containsExactly(
                        "map_layer_0 None",
                        "None map_layer_0 [(-32, 0), (1, 0)] None dirt",
                        "map_layer_0 None",
                        "None []");
    }

    @Test
    void anAreaEntersALayerOnceHoweverManyPiecesItCrosses() {
        map(game, floor(0, 100));
        game.add("probe", "Area2D").at(-40, 8).script("""
                class Probe(pite.Area2D):
                    def _ready(self):
                        self.body_entered.connect(lambda id: print("in", id))
                        self.body_exited.connect(lambda id: print("out", id))

                    def _physics_process(self, delta):
                        self.position.x += 5
                        self.get_node("/map").set_cell(int(self.position.x // 16), 5, "dirt")
                """).add("shape", "CollisionShape2D");

        assertThat(game.step(400).console()).containsExactly("in map_layer_0", "out map_layer_0");
    }

    @Test
    void aSavedMapReplacesTheOldOneUnderASleepingCrate() {
        map(game, floor(0, 4));
        game.add("crate", "RigidBody2D").at(32, -16).add("shape", "CollisionShape2D");
        assertThat(game.step(120).node("crate").y(Nodes.POSITION)).isCloseTo(-16, within(0.3));

        setCells(game, 1, 4, 0, 0, 2, 4, 0, 0);

        assertThat(game.reload().step(120).node("crate").y(Nodes.POSITION)).isCloseTo(48, within(0.3));
    }

    @Test
    void aWrongFrameNamesTheNearOne() {
        map(game).script("class Level(pite.TileMap2D):\n    def _ready(self):\n        self.set_cell(0, 0, 'dirr')");

        assertThat(game.step(1).messages())
                .anySatisfy(message -> assertThat(message).contains("dirr", "Did you mean \"dirt\""));
    }

    @Test
    void cellsPastTheLimitOfChunksAreRefusedUntilOthersAreErased() {
        assertThat(ask(game, map(game), """
                try:
                    for i in range(70_000):
                        self.set_cell(i * 16, 0, "flower", i % 2)
                except ValueError as error:
                    print(i, "limit of 65536 chunks" in str(error))
                self.set_cell(1, 1, "dirt")
                self.erase_cell(-1, -1)
                self.erase_cell(16, 0, 1)
                self.set_cell(-1, -1, "dirt")
                self.clear(1)
                self.set_cell(-100, -100, "dirt")
                print(self.get_cell(1, 1), self.get_cell(-1, -1), self.get_cell(-100, -100))
                """)).containsExactly("65536 True", "dirt dirt dirt");
    }

    @Test
    void aTrailThatIsErasedBehindKeepsNeitherChunksNorSolids() {
        assertThat(ask(game, map(game, floor(-1, 0)), """
                solid = lambda col: pite.raycast((col * 16 + 8, -100), (col * 16 + 8, 100)) is not None
                for i in range(1000):
                    self.set_cell(i * 16, 0, "dirt")
                    if i == 500:
                        solid(0)
                    if i > 500:
                        self.erase_cell((i - 501) * 16, 0)
                for i in range(499, 999):
                    self.erase_cell(i * 16, 0)
                self.set_cell(-32, 0, "dirt")
                print([col for col in range(-32, 16_000) if solid(col)], self.get_used_cells())
                """))
                .containsExactly("[-32, -1, 15984] [(-32, 0), (-1, 0), (15984, 0)]");
        LoadedMap map = game.game().app().get(LoadedMaps.class).require(game.node("map"));
        assertThat(map.layer(0).chunks.all()).hasSize(3);
    }
}
