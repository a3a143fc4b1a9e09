package dev.pitelier.assets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.assets.check.Checker;
import dev.pitelier.assets.media.Rasters;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.StagedFiles;
import dev.pitelier.assets.registry.Registry;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** Small projects and files for tests. */
public final class Fixtures {
    public static final String SCENE = """
            format_version = 1
            root = "main"

            [[node]]
            id = "main"
            type = "Node2D"
            name = "Main"
            """;

    public static final String ATLAS = """
            format_version = 1
            texture = "tiles.png"
            size = [32, 16]

            [frames.grass]
            x = 0
            y = 0
            w = 16
            h = 16

            [frames.rock]
            x = 16
            y = 0
            w = 16
            h = 16

            [animations.flow]
            frames = ["grass", "rock"]
            """;

    public static final String MAP = """
            atlas = "res://art/tiles.ptatlas"
            tile_size = [16, 16]

            [[layer]]
            name = "Ground"
            tiles = [
                [0, 0, "grass"],
                [2, 0, "rock", "h"],
            ]
            """;

    private Fixtures() {}

    public static ResPath path(String path) {
        return ResPath.of(path);
    }

    /** A project with one empty main scene. */
    public static MemoryFiles empty() {
        return new MemoryFiles()
                .put("pite.toml", "[project]\npitelier_api = 1\n")
                .put("scenes/main.ptscn", SCENE);
    }

    /** A project that has every kind of reference, and nothing wrong but its missing manifest. */
    public static MemoryFiles game() {
        return new MemoryFiles()
                .put(
                        "pite.toml",
                        "[project]\nname = \"Test\"\nicon = \"res://art/hero.png\"  # the hero\npitelier_api = 1\n")
                .put("input.pite.toml", "format_version = 1\n\n[actions]\njump = [\"Space\"]\n")
                .put(
                        "scenes/main.ptscn",
                        SCENE
                                + node(
                                        "hero",
                                        "Sprite2D",
                                        "props = { texture = 'res://art/hero.png' }\nscript = { path = \"res://scripts/hero.py\", class = \"Hero\" }")
                                + node("map", "TileMap2D", "props.tilemap = \"../maps/level.ptmap\"")
                                + "\n[[instance]]\nscene = \"gem.ptscn\"\nprefix = \"gem_\"\n\n[instance.overrides]\n\"pic.texture\" = \"res://art/hero.png\"\n")
                .put("scenes/gem.ptscn", SCENE + node("pic", "Sprite2D", "props.texture = \"res://art/gem.png\""))
                .put("scripts/hero.py", """
                        import pite
                        from tuning import SPEED

                        # res://art/hero.png is drawn by hand
                        FACE = 'res://art/hero.png'


                        class Hero(pite.Sprite2D):
                            def _process(self, delta):
                                if pite.action.pressed("jump"):
                                    pite.play("res://sounds/jump.wav")
                                    self.texture = f"res://art/walk_{SPEED}.png"
                        """)
                .put("scripts/tuning.py", "SPEED = 1\n")
                .put("art/tiles.ptatlas", ATLAS)
                .put("maps/level.ptmap", MAP)
                .put(path("art/tiles.png"), png(32, 16, 1))
                .put(path("art/hero.png"), png(4, 4, 2))
                .put(path("art/gem.png"), png(4, 4, 3))
                .put(path("art/walk_1.png"), png(4, 4, 4))
                .put(path("sounds/jump.wav"), wav());
    }

    /** A child of {@code main}, whose name is its id with a capital. */
    public static String node(String id, String type, String more) {
        return "\n[[node]]\nid = \"%s\"\ntype = \"%s\"\nname = \"%s\"\nparent = \"main\"\n%s"
                .formatted(
                        id,
                        type,
                        Character.toUpperCase(id.charAt(0)) + id.substring(1),
                        more.isEmpty() ? "" : more + "\n");
    }

    public static BufferedImage noise(int width, int height, int seed) {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(
                0,
                0,
                width,
                height,
                new Random(seed).ints((long) width * height).toArray(),
                0,
                width);
        return image;
    }

    public static byte[] png(int width, int height, int seed) {
        return Rasters.toPng(noise(width, height, seed)).png().array();
    }

    public static byte[] wav() {
        return ByteBuffer.allocate(244)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("RIFF".getBytes(UTF_8))
                .putInt(236)
                .put("WAVEfmt ".getBytes(UTF_8))
                .putInt(16)
                .putShort((short) 1)
                .putShort((short) 1)
                .putInt(8000)
                .putInt(16000)
                .putShort((short) 2)
                .putShort((short) 16)
                .put("data".getBytes(UTF_8))
                .putInt(200)
                .array();
    }

    public static FolderFiles onDisk(ProjectFiles files, Path folder) {
        var disk = new FolderFiles(folder);
        files.list().forEach(path -> disk.write(path, files.read(path)));
        return disk;
    }

    /** With its manifest. */
    public static StagedFiles registered(ProjectFiles files) {
        var staged = new StagedFiles(files);
        Registry.update(staged);
        return staged;
    }

    public static List<String> findings(ProjectFiles files) {
        return new Checker()
                .check(files).diagnostics().stream()
                        .map(each -> each.severity().name().toLowerCase(Locale.ROOT) + " " + each)
                        .toList();
    }

    /** Every file's bytes, in a form that compares and prints. */
    public static Map<String, String> snapshot(ProjectFiles files) {
        return files.list().stream()
                .collect(Collectors.toMap(ResPath::path, path -> new String(files.read(path), ISO_8859_1)));
    }
}
