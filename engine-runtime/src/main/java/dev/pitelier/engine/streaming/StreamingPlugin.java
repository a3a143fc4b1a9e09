package dev.pitelier.engine.streaming;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.Members;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tilemap.Cells;
import dev.pitelier.engine.tilemap.Chunk;
import dev.pitelier.engine.tilemap.TileSet;
import dev.pitelier.engine.tree.Nodes;
import org.jspecify.annotations.Nullable;

/** StreamingTileMap2D and its methods. Install it after the view, whose camera it follows, and before drawing. */
public final class StreamingPlugin implements Plugin {
    @Override
    public void install(AppBuilder app) {
        app.provide(Worlds.class, Worlds::new);
        app.system("signals of worlds", Stage.INPUT).run(Worlds.class, Worlds::announce);
        app.system("stream worlds", Stage.PREPARE).run(Worlds.class, Worlds::follow);
        ScriptApi api = ScriptApi.of(app);
        Members map = api.nodeType(StreamingMaps.STREAMING_TILE_MAP_2D).since(ApiLevel.ONE);
        declareCells(map);
        declareStreaming(map);
        describeChunk(api.objectType("Chunk", "The 16 by 16 cells that generate(chunk) fills. It passes over others.")
                .since(ApiLevel.ONE));
    }

    private static void declareCells(Members map) {
        map.attribute("tile_size: Vec2", "A cell's width and height.", call -> {
                    TileSet tiles = worldOf(call).tiles;
                    return new Value.Vec(tiles.cellWidth, tiles.cellHeight);
                })
                .attribute(
                        "layers: list[str]",
                        "The layers' names, bottom first.",
                        call -> worldOf(call).recipe.layers())
                .function(
                        "get_cell(col: int, row: int, layer: int | str = 0) -> str | None",
                        "The name of a cell's frame, or None if it is empty or has not loaded.",
                        call -> worldOf(call).frameAt(layerOf(call, 2), call.integer(0), call.integer(1)))
                .procedure(
                        "set_cell(col: int, row: int, frame: str, layer: int | str = 0, flip_h: bool = False, flip_v: bool = False)",
                        "Fills a cell with a frame or animation of the map's atlas, whether or not it has loaded.",
                        call -> edit(call, layerOf(call, 3), call.text(2), Cells.flipsOf(call, 4)))
                .procedure(
                        "erase_cell(col: int, row: int, layer: int | str = 0)",
                        "Empties a cell.",
                        call -> edit(call, layerOf(call, 2), null, 0))
                .procedure(
                        "set_light(col: int, row: int, color: ColorLike | None)",
                        "Makes a cell give off light, or with None stop.",
                        call -> edit(call, Edit.LIGHT, null, call.isNone(2) ? 0 : call.color(2) >>> 8))
                .function(
                        "get_light(col: int, row: int) -> float",
                        "How much light reaches a cell from those that have loaded, from 0 to 1.",
                        call -> call.returning(worldOf(call).brightnessAt(call.integer(0), call.integer(1))))
                .function(
                        "world_to_map(pos: VecLike | float, y: float | None = None) -> tuple[int, int]",
                        "The column and row of the cell at a point, given as a vector or as x and y.",
                        call -> Cells.worldToMap(call, worldOf(call).tiles, false))
                .function(
                        "map_to_world(col: int, row: int) -> Vec2",
                        "The centre of a cell.",
                        call -> Cells.mapToWorld(call, worldOf(call).tiles, false));
    }

    private static void declareStreaming(Members map) {
        map.function(
                        "is_loaded(col: int, row: int) -> bool",
                        "Whether a cell's chunk has loaded.",
                        call -> worldOf(call).loadedAt(call.integer(0) >> Chunk.SHIFT, call.integer(1) >> Chunk.SHIFT)
                                != null)
                .procedure(
                        "keep_loaded(node: Node2D, on: bool = True)",
                        "Keeps the chunks around a node loaded, wherever the camera is.",
                        call -> {
                            if (!call.node(0).isA(Nodes.NODE_2D)) {
                                throw ScriptError.type(call.node(0) + " has no position. Give a Node2D.");
                            }
                            worldOf(call).reach.anchor(call.node(0), call.bool(1));
                        })
                .procedure(
                        "save()",
                        "Starts storing the changes now, instead of within a few seconds.",
                        call -> worldOf(call).save())
                .procedure(
                        "erase_changes()",
                        "Forgets every change, saved ones too, so that all is generated afresh.",
                        call -> worldOf(call).eraseChanges());
    }

    private static void describeChunk(Members chunk) {
        chunk.inLibrary("seed: int", "The map's seed.")
                .inLibrary("cols: range", "Its columns in the map.")
                .inLibrary("rows: range", "Its rows in the map.")
                .inLibrary(
                        "get_cell(col: int, row: int, layer: int | str = 0) -> str | None",
                        "The name of a cell's frame, or None if it is empty or in another chunk.")
                .inLibrary(
                        "set_cell(col: int, row: int, frame: str, layer: int | str = 0, flip_h: bool = False, flip_v: bool = False)",
                        "Fills a cell with a frame or animation of the map's atlas.")
                .inLibrary("erase_cell(col: int, row: int, layer: int | str = 0)", "Empties a cell.")
                .inLibrary(
                        "set_light(col: int, row: int, color: ColorLike | None)",
                        "Makes a cell give off light, or with None stop.");
    }

    private static World worldOf(Call call) {
        return call.get(Worlds.class).require(call.node());
    }

    private static int layerOf(Call call, int argument) {
        return Cells.layerOf(call, argument, worldOf(call).recipe.layers());
    }

    private static void edit(Call call, int layer, @Nullable String frame, int bits) {
        Cells.checkRange(call.integer(0), call.integer(1));
        World world = worldOf(call);
        if (frame != null) {
            world.tiles.indexOf(frame);
        }
        world.edit(new Edit(layer, call.integer(0), call.integer(1), frame, bits));
    }
}
