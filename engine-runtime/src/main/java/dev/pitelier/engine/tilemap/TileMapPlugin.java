package dev.pitelier.engine.tilemap;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Value;
import java.util.List;

/** TileMap2D and its methods. It needs the physics and drawing plugins. */
public final class TileMapPlugin implements Plugin {
    @Override
    public void install(AppBuilder app) {
        app.provide(LoadedMaps.class, LoadedMaps::new);
        app.system("tile maps", Stage.PREPARE).run(LoadedMaps.class, LoadedMaps::update);
        ScriptApi.of(app)
                .nodeType(TileMaps.TILE_MAP_2D)
                .attribute(
                        "tile_size: Vec2",
                        "A cell's width and height.",
                        call -> new Value.Vec(mapOf(call).tiles.cellWidth, mapOf(call).tiles.cellHeight))
                .attribute(
                        "layers: list[str]",
                        "The layers' names, bottom first.",
                        call -> mapOf(call).layerNames())
                .function(
                        "get_cell(col: int, row: int, layer: int | str = 0) -> str | None",
                        "The name of a cell's frame, or None if it is empty.",
                        call -> {
                            int cell = mapOf(call).layer(layerOf(call, 2)).get(call.integer(0), call.integer(1));
                            return cell == 0 ? null : mapOf(call).tiles.get(Chunk.tileOf(cell)).name;
                        })
                .procedure(
                        "set_cell(col: int, row: int, frame: str, layer: int | str = 0, flip_h: bool = False, flip_v: bool = False)",
                        "Fills a cell with a frame or animation of the map's atlas.",
                        call -> {
                            int flips = Cells.flipsOf(call, 4);
                            call.get(LoadedMaps.class)
                                    .setCell(
                                            call.node(),
                                            layerOf(call, 3),
                                            call.integer(0),
                                            call.integer(1),
                                            call.text(2),
                                            flips);
                        })
                .procedure(
                        "erase_cell(col: int, row: int, layer: int | str = 0)",
                        "Empties a cell.",
                        call -> call.get(LoadedMaps.class)
                                .setCell(call.node(), layerOf(call, 2), call.integer(0), call.integer(1), null, 0))
                .procedure(
                        "clear(layer: int | str | None = None)",
                        "Empties a layer, or all of them.",
                        TileMapPlugin::clear)
                .function(
                        "get_used_cells(layer: int | str = 0) -> list[tuple[int, int]]",
                        "The column and row of every filled cell, sorted.",
                        call -> mapOf(call).layer(layerOf(call, 0)).usedCells())
                .function(
                        "world_to_map(pos: VecLike | float, y: float | None = None) -> tuple[int, int]",
                        "The column and row of the cell at a point, given as a vector or as x and y.",
                        call -> Cells.worldToMap(call, mapOf(call).tiles, followsPite(call)))
                .function(
                        "map_to_world(col: int, row: int) -> Vec2",
                        "The centre of a cell.",
                        call -> Cells.mapToWorld(call, mapOf(call).tiles, followsPite(call)));
    }

    private static LoadedMap mapOf(Call call) {
        return call.get(LoadedMaps.class).require(call.node());
    }

    private static int layerOf(Call call, int argument) {
        return call.isText(argument) ? Cells.layerOf(call, argument, mapOf(call).layerNames()) : call.integer(argument);
    }

    private static void clear(Call call) {
        LoadedMap map = mapOf(call);
        for (TileLayer layer : call.isNone(0) ? map.layers : List.of(map.layer(layerOf(call, 0)))) {
            layer.clear();
        }
        call.get(LoadedMaps.class).edited(map);
    }

    private static boolean followsPite(Call call) {
        return call.get(Content.class).settings().apiLevel() == ApiLevel.PITE;
    }
}
