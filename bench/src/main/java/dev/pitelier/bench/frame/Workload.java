package dev.pitelier.bench.frame;

import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.NodeData;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.SceneData;
import dev.pitelier.engine.pack.ScriptRef;
import dev.pitelier.engine.pack.TileCells;
import dev.pitelier.engine.pack.TileMapData;
import dev.pitelier.engine.schema.Value;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A game put together in code, for benchmarks. It has fifty 16-pixel pictures, and goes through the real packer. */
public final class Workload {
    public static final int PICTURES = 50;

    /** A character's script, which walks and turns at walls. */
    public static final String WALKER = """
            import pite


            class Walker(pite.CharacterBody2D):
                speed = 100.0

                def _physics_process(self, delta):
                    self.velocity.x = self.speed
                    self.velocity.y += 900 * delta
                    self.move_and_slide()
                    if self.is_on_wall:
                        self.speed = -self.speed
            """;

    private static final String MAP = "res://level.ptmap";

    private final MemoryFiles files = new MemoryFiles();
    private final Pack.Builder built = Pack.builder();
    private final List<NodeData> nodes = new ArrayList<>();

    public Workload() {
        file("pite.toml", "[project]\npitelier_api = 1\nmain_scene = \"res://main.ptscn\"\n");
        file(
                "main.ptscn",
                "format_version = 1\nroot = \"root\"\n[[node]]\nid = \"root\"\ntype = \"Node2D\"\nname = \"Root\"\n");
        file(
                "p0.ptatlas",
                "format_version = 1\ntexture = \"res://p0.png\"\nsize = [16, 16]\n[frames.tile]\nx = 0\ny = 0\nw = 16\nh = 16\n");
        for (int i = 0; i < PICTURES; i++) {
            files.put(ResPath.of("p" + i + ".png"), png(i));
        }
        nodes.add(new NodeData("root", "Node2D", "Root", null, Map.of(), null, List.of()));
    }

    public static Value vec(double x, double y) {
        return new Value.Vec(x, y);
    }

    public static Value picture(int index) {
        return new Value.Text("res://p" + index % PICTURES + ".png");
    }

    public static byte[] png(int index) {
        BufferedImage image = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.setColor(Color.getHSBColor(index / (float) PICTURES, 0.7f, 1));
        pen.fillOval(0, 0, 16, 16);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public Workload file(String path, String text) {
        files.put(path, text);
        return this;
    }

    /** Adds a node, with the script {@code <script>.py} unless that is empty, and returns its id. */
    public String add(String parent, String type, String script, Map<String, Value> props) {
        String id = "n" + nodes.size();
        ScriptRef attached = script.isEmpty() ? null : new ScriptRef("res://" + script + ".py", "");
        nodes.add(new NodeData(id, type, id, parent, props, attached, List.of()));
        return id;
    }

    /** Adds a body or area with a square shape, and returns its id. */
    public String addBox(String type, String script, double side, Map<String, Value> props) {
        String id = add("root", type, script, props);
        add(id, "CollisionShape2D", "", Map.of("size", vec(side, side)));
        return id;
    }

    /** Adds a solid map of 16-pixel cells, centred on the origin. */
    public Workload addMap(int columns, int rows, int layer, int mask, BiPredicate<Integer, Integer> filled) {
        int[] cells = IntStream.range(0, columns * rows)
                .filter(i -> filled.test(i % columns, i / columns))
                .flatMap(i -> IntStream.of(i % columns, i / columns, 0, 0))
                .toArray();
        TileMapData.Layer ground = new TileMapData.Layer(
                "ground", true, true, layer, mask, null, new TileCells(cells), new Value.Vec(0, 0), Value.Color.WHITE);
        built.tileMap(
                MAP,
                new TileMapData("res://p0.ptatlas", 16, 16, List.of("tile"), List.of(ground), Map.of(), List.of()));
        add(
                "root",
                "TileMap2D",
                "",
                Map.of("tilemap", new Value.Text(MAP), "position", vec(-columns * 8.0, -rows * 8.0)));
        return this;
    }

    public Pack pack() {
        built.scene("res://main.ptscn", new SceneData("root", nodes, List.of()));
        return PackBuilder.forPreview().build(files).pack().with(built.build());
    }
}
