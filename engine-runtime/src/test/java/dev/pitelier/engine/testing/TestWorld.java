package dev.pitelier.engine.testing;

import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.TileCells;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.schema.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A game with a streaming map, {@code map}, of 16-pixel cells, and a {@code camera}. Its first layer is solid. */
public final class TestWorld {
    public static final String GENERATOR = "res://terrain.py";

    /** Solid from row 0 down. */
    public static final String FLAT = """
            def generate(chunk):
                for col in chunk.cols:
                    for row in chunk.rows:
                        if row >= 0:
                            chunk.set_cell(col, row, "dirt")
            """;

    public final TestGame game = new TestGame();
    public final TestNode map;
    public final TestNode camera;

    /** The painted cells of the first layer are column, row, frame and flips. */
    public TestWorld(String generator, int... painted) {
        Map<String, AtlasData.Frame> frames = new LinkedHashMap<>();
        List.of("dirt", "brick", "torch").forEach(name -> frames.put(name, new AtlasData.Frame(0, 0, 16, 16)));
        Value.Vec origin = new Value.Vec(0, 0);
        List<TileMapData.Layer> layers = List.of(
                new TileMapData.Layer(
                        "ground", true, true, 1, 1, List.of("dirt", "brick"), new TileCells(painted), origin, -1),
                new TileMapData.Layer("decor", true, false, 1, 1, null, new TileCells(new int[0]), origin, -1));
        game.assets(pack -> pack.image("res://tiles.png", RecordingGraphics.image(16, 16))
                .atlas("res://tiles.ptatlas", new AtlasData("res://tiles.png", frames, Map.of()))
                .tileMap(
                        "res://world.ptmap",
                        new TileMapData("res://tiles.ptatlas", 16, 16, List.of("brick"), layers, Map.of(), List.of())));
        generator(generator);
        map = game.add("map", "StreamingTileMap2D")
                .set("tilemap", "res://world.ptmap")
                .set("generator", GENERATOR);
        camera = game.add("camera", "Camera2D").set("zoom", 4);
    }

    public TestWorld generator(String source) {
        game.module(GENERATOR, "import pite\n" + source);
        return this;
    }

    /** Gives the map a script whose {@code async _ready} has these statements, with {@code await self.go(col, row)}. */
    public TestWorld plays(String statements) {
        map.script("""
                class Script(pite.StreamingTileMap2D):
                    async def go(self, col, row):
                        self.get_node("/camera").position = self.map_to_world(col, row)
                        await pite.wait(0.5)

                    async def _ready(self):
                """ + statements.indent(8));
        return this;
    }

    /** Every line that it prints in so many seconds, in which nothing may go wrong. */
    public List<String> console(int seconds) {
        return game.step(60 * seconds).console();
    }
}
