package dev.pitelier.engine.pack;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** Reads what {@link PackWriter} wrote. Java evaluates arguments left to right, which is the order of the fields. */
final class PackReader {
    /** As deep as TOML may nest. */
    private static final int MAX_VALUE_DEPTH = 64;

    private final BinaryReader in;

    PackReader(BinaryReader in) {
        this.in = in;
    }

    Pack pack() {
        return new Pack(
                in.optional(this::settings),
                in.optional(() -> new InputMap(in.map(this::texts))),
                in.optional(() -> in.list(this::plugin)),
                in.map(this::scene),
                in.map(this::bytes),
                in.map(this::bytes),
                in.map(() -> new ImageData(in.count(), in.count(), bytes())),
                in.map(() -> new SoundData(in.text(), in.number(), bytes())),
                in.map(this::bytes),
                in.map(this::atlas),
                in.map(this::tileMap),
                in.map(this::bytes),
                Collections.unmodifiableSet(new LinkedHashSet<>(texts())));
    }

    private Settings settings() {
        return new Settings(
                in.text(),
                in.text(),
                in.count(),
                in.count(),
                in.count(),
                in.map(() -> in.constant(PropertyType.values())),
                values());
    }

    private PluginData plugin() {
        return new PluginData(in.text(), in.optional(this::script), in.map(this::script), in.list(this::type));
    }

    private PluginData.TypeData type() {
        return new PluginData.TypeData(
                in.text(),
                in.text(),
                in.text(),
                in.optional(this::script),
                in.list(this::property),
                in.map(this::texts));
    }

    private PluginData.PropertyData property() {
        return new PluginData.PropertyData(
                in.text(),
                in.constant(PropertyType.values()),
                value(0),
                in.text(),
                in.constant(Hint.values()),
                texts(),
                in.bool());
    }

    SceneData scene() {
        return new SceneData(
                in.text(),
                in.list(this::node),
                in.list(() -> new InstanceData(
                        in.text(), in.optional(in::text), in.text(), in.optional(in::text), values())));
    }

    private NodeData node() {
        return new NodeData(
                in.text(),
                in.text(),
                in.text(),
                in.optional(in::text),
                values(),
                in.optional(this::script),
                in.list(() -> new ComponentData(script(), in.bool(), values())));
    }

    private ScriptRef script() {
        return new ScriptRef(in.text(), in.text());
    }

    private Map<String, Value> values() {
        return in.map(() -> value(0));
    }

    private Value value(int depth) {
        if (depth > MAX_VALUE_DEPTH) {
            throw in.damaged();
        }
        return switch (in.count()) {
            case 'b' -> new Value.Bool(in.bool());
            case 'i' -> new Value.Int(in.longInteger());
            case 'r' -> new Value.Real(in.number());
            case 't' -> new Value.Text(in.text());
            case 'v' -> new Value.Vec(in.number(), in.number());
            case 'c' -> new Value.Color(in.count());
            case 'l' -> new Value.Items(in.list(() -> value(depth + 1)));
            default -> throw in.damaged();
        };
    }

    private AtlasData atlas() {
        return new AtlasData(
                in.text(),
                in.map(() -> new AtlasData.Frame(in.count(), in.count(), in.count(), in.count())),
                in.map(() -> new AtlasData.Animation(texts(), in.number(), in.bool())));
    }

    private TileMapData tileMap() {
        return new TileMapData(
                in.text(),
                in.number(),
                in.number(),
                texts(),
                in.list(this::layer),
                in.map(() -> in.list(() -> in.list(this::point))),
                texts());
    }

    private TileMapData.Layer layer() {
        return new TileMapData.Layer(
                in.text(),
                in.bool(),
                in.bool(),
                in.count(),
                in.count(),
                in.optional(this::texts),
                cells(),
                point(),
                in.count());
    }

    private Value.Vec point() {
        return new Value.Vec(in.number(), in.number());
    }

    private TileCells cells() {
        int[] cells = new int[in.length() * TileCells.STRIDE];
        int column = 0;
        int row = 0;
        for (int at = 0; at < cells.length; at += TileCells.STRIDE) {
            column += in.integer();
            row += in.integer();
            cells[at] = column;
            cells[at + 1] = row;
            cells[at + 2] = in.count();
            cells[at + 3] = in.count();
        }
        return new TileCells(cells);
    }

    private List<String> texts() {
        return in.list(in::text);
    }

    private Bytes bytes() {
        return Bytes.of(in.bytes());
    }
}
