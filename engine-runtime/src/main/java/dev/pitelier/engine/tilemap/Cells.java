package dev.pitelier.engine.tilemap;

import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.pack.TileCells;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import java.util.List;

/** What the methods of every kind of tile map have in common: reading their arguments, and converting places. */
public final class Cells {
    /** Cells further from the origin than this are refused, so that no sum of coordinates overflows. */
    public static final int MAX_COORDINATE = 1_000_000_000;

    private Cells() {}

    public static void checkRange(int column, int row) {
        if (Math.abs((double) column) > MAX_COORDINATE || Math.abs((double) row) > MAX_COORDINATE) {
            throw ScriptError.value(
                    "a cell's column and row must be within the limit of " + MAX_COORDINATE + " of zero.");
        }
    }

    /** The index of the layer that an argument gives by number or by name. */
    public static int layerOf(Call call, int argument, List<String> names) {
        if (!call.isText(argument)) {
            return checkLayer(call.integer(argument), names.size());
        }
        String name = call.text(argument);
        if (!names.contains(name)) {
            throw ScriptError.key("the map has no layer named \"" + name + "\"." + Spelling.suggestion(name, names));
        }
        return names.indexOf(name);
    }

    static int checkLayer(int index, int count) {
        if (index < 0 || index >= count) {
            throw new ScriptError(
                    ScriptError.Kind.INDEX,
                    "the map has no layer " + index + ". It has " + count + ", counted from 0.");
        }
        return index;
    }

    /** The flips that {@code flip_h} and the {@code flip_v} after it ask for. */
    public static int flipsOf(Call call, int argument) {
        return (call.bool(argument) ? TileCells.FLIP_HORIZONTAL : 0)
                | (call.bool(argument + 1) ? TileCells.FLIP_VERTICAL : 0);
    }

    /** {@code world_to_map}. Pite converts by the node's own position alone, and its projects allow for that. */
    public static Object[] worldToMap(Call call, TileSet tiles, boolean ignoresParents) {
        Node node = call.node();
        double x = call.isNone(1) ? call.x(0) : call.number(0);
        double y = call.isNone(1) ? call.y(0) : call.number(1);
        double localX =
                ignoresParents ? x - node.x(Nodes.POSITION) : node.global().toLocalX(x, y);
        double localY =
                ignoresParents ? y - node.y(Nodes.POSITION) : node.global().toLocalY(x, y);
        return new Object[] {cellNumber(localX / tiles.cellWidth), cellNumber(localY / tiles.cellHeight)};
    }

    /** {@code map_to_world}. */
    public static Value.Vec mapToWorld(Call call, TileSet tiles, boolean ignoresParents) {
        Node node = call.node();
        double x = (call.integer(0) + 0.5) * tiles.cellWidth;
        double y = (call.integer(1) + 0.5) * tiles.cellHeight;
        return ignoresParents
                ? new Value.Vec(x + node.x(Nodes.POSITION), y + node.y(Nodes.POSITION))
                : new Value.Vec(node.global().toWorldX(x, y), node.global().toWorldY(x, y));
    }

    private static int cellNumber(double cells) {
        if (!(Math.abs(cells) < Integer.MAX_VALUE)) {
            throw ScriptError.value("the point is NaN, or too far from the map to have a cell.");
        }
        return (int) Math.floor(cells);
    }
}
