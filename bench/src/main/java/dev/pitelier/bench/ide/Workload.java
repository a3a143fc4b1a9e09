package dev.pitelier.bench.ide;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.maps.MapFile;
import dev.pitelier.assets.media.Rasters;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.Scene;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.scene.SceneScript;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.ide.live.Draft;
import dev.pitelier.templates.Templates;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Turns the smallest template into the project that is measured. */
final class Workload {
    static final String TEMPLATE = "minimal-2d";
    /** Away from the origin, where a click would take the empty map's marker. */
    static final int HERO_Y = -100;

    static final String PICTURE = "canvas.png";
    static final int LARGE_SCENE_NODES = 5_000;

    private Workload() {}

    static void write(Draft draft) {
        for (String name : List.of("meadow.png", "meadow.ptatlas")) {
            draft.write(
                    ResPath.of("assets/" + name),
                    requireNonNull(Templates.starterLibrary().get("tiles/" + name)));
        }
        draft.write(ResPath.of(PICTURE), paleNoise(512));
        draft.writeText(ResPath.of("level.ptmap"), MapFile.blank(ResPath.of("assets/meadow.ptatlas"), 16, 16));
        draft.writeText(ResPath.of("speaker.py"), """
                import pite


                class Speaker(pite.Node2D):
                    said = ""

                    def _process(self, delta: float) -> None:
                        if self.said != WORD:
                            self.said = WORD
                            print(WORD + "!")


                WORD = "say\"""");
        SceneNode root = new SceneNode(
                "root",
                "Node2D",
                "Main",
                null,
                Map.of(),
                SceneScript.of("res://speaker.py", "Speaker"),
                List.of(),
                List.of());
        SceneNode level = SceneNode.of(
                "level", "TileMap2D", "Level", "root", Map.of("tilemap", TomlValue.of("res://level.ptmap")));
        draft.writeText(
                ResPath.of("scenes/main.ptscn"),
                new Scene("root", List.of(root, level, sprite("hero", 0, HERO_Y)), List.of()).toText());

        List<SceneNode> many = new ArrayList<>(List.of(SceneNode.of("root", "Node2D", "Large", null, Map.of())));
        for (int index = 1; index < LARGE_SCENE_NODES; index++) {
            many.add(sprite("n" + index, index % 100 * 12 - 600, index / 100 * 12 - 300));
        }
        draft.writeText(ResPath.of("scenes/large.ptscn"), new Scene("root", many, List.of()).toText());
    }

    /** Noise is the slowest picture for the server to save. */
    private static byte[] paleNoise(int side) {
        var image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        int[] pixels = new Random(1)
                .ints((long) side * side)
                .map(colour -> colour | 0x808080)
                .toArray();
        image.setRGB(0, 0, side, side, pixels, 0, side);
        return Rasters.toPng(image).png().array();
    }

    private static SceneNode sprite(String id, int x, int y) {
        return SceneNode.of(
                id,
                "Sprite2D",
                id,
                "root",
                Map.of("texture", TomlValue.of("res://assets/hero.png"), "position", TomlValue.vector(x, y)));
    }
}
