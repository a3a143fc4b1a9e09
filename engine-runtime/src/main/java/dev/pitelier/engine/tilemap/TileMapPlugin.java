package dev.pitelier.engine.tilemap;

import dev.pitelier.engine.app.AppBuilder;
import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.app.Stage;
import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.pack.TileCells;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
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
                            int flips = (call.bool(4) ? TileCells.FLIP_HORIZONTAL : 0)
                                    | (call.bool(5) ? TileCells.FLIP_VERTICAL : 0);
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
                        TileMapPlugin::worldToMap)
                .function(
                        "map_to_world(col: int, row: int) -> Vec2", "The centre of a cell.", TileMapPlugin::mapToWorld);
    }

    private static LoadedMap mapOf(Call call) {
        return call.get(LoadedMaps.class).require(call.node());
    }

    private static int layerOf(Call call, int argument) {
        if (!call.isText(argument)) {
            return call.integer(argument);
        }
        String name = call.text(argument);
        List<String> names = mapOf(call).layerNames();
        if (!names.contains(name)) {
            throw ScriptError.key("the map has no layer named \"" + name + "\"." + Spelling.suggestion(name, names));
        }
        return names.indexOf(name);
    }

    private static void clear(Call call) {
        LoadedMap map = mapOf(call);
        for (TileLayer layer : call.isNone(0) ? map.layers : List.of(map.layer(layerOf(call, 0)))) {
            layer.clear();
        }
        call.get(LoadedMaps.class).edited(map);
    }

    private static Object[] worldToMap(Call call) {
        TileSet tiles = mapOf(call).tiles;
        Node node = call.node();
        double x = call.isNone(1) ? call.x(0) : call.number(0);
        double y = call.isNone(1) ? call.y(0) : call.number(1);
        double localX = ignoresParents(call)
                ? x - node.x(Nodes.POSITION)
                : node.global().toLocalX(x, y);
        double localY = ignoresParents(call)
                ? y - node.y(Nodes.POSITION)
                : node.global().toLocalY(x, y);
        return new Object[] {cellNumber(localX / tiles.cellWidth), cellNumber(localY / tiles.cellHeight)};
    }

    private static Value.Vec mapToWorld(Call call) {
        TileSet tiles = mapOf(call).tiles;
        Node node = call.node();
        double x = (call.integer(0) + 0.5) * tiles.cellWidth;
        double y = (call.integer(1) + 0.5) * tiles.cellHeight;
        return ignoresParents(call)
                ? new Value.Vec(x + node.x(Nodes.POSITION), y + node.y(Nodes.POSITION))
                : new Value.Vec(node.global().toWorldX(x, y), node.global().toWorldY(x, y));
    }

    /** Pite converts by the node's own position alone, and its projects allow for that. */
    private static boolean ignoresParents(Call call) {
        return call.get(Content.class).settings().apiLevel() == ApiLevel.PITE;
    }

    private static int cellNumber(double cells) {
        if (!(Math.abs(cells) < Integer.MAX_VALUE)) {
            throw ScriptError.value("the point is NaN, or too far from the map to have a cell.");
        }
        return (int) Math.floor(cells);
    }
}
