package dev.pitelier.bench.toolchain;

import dev.pitelier.assets.media.Rasters;
import dev.pitelier.assets.project.AtomicFiles;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.StagedFiles;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.scene.Scene;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.scene.SceneScript;
import dev.pitelier.assets.toml.TomlValue;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a project of a chosen size, in which every file is used and nothing is wrong. */
final class SampleProject {
    private static final String SCRIPT = """
            import math

            import pite


            class Actor(pite.Node2D):
                speed: float = pite.export(NUMBER.0, min=0)
                hit = pite.signal(int)

                def _ready(self) -> None:
                    self.age = 0.0
                    self.trail: list[tuple[float, float]] = []
            """;

    private static final String METHOD = """

                def step_NUMBER(self, delta: float) -> float:
                    self.age += delta
                    if len(self.trail) > NUMBER:
                        self.trail = [p for p in self.trail if math.hypot(*p) < self.speed]
                    for x, y in self.trail:
                        self.position.x += math.sin(x * self.age) * y
                    return max(0.0, self.speed - NUMBER)
            """;

    private SampleProject() {}

    static ResPath script(int number) {
        return new ResPath("scripts/set" + number / 100 + "/actor" + number + ".py");
    }

    private static ResPath image(int number) {
        return new ResPath("assets/set" + number / 100 + "/picture" + number + ".png");
    }

    /** Each scene has 30 nodes, and each script 100 lines. */
    static FolderFiles write(Path folder, int scenes, int scripts, int images) throws IOException {
        var files = new StagedFiles(new MemoryFiles());
        var random = new Random(1);
        files.writeText(ResPath.SETTINGS, "[project]\nmain_scene = \"res://scenes/level0.ptscn\"\npitelier_api = 1\n");
        for (int i = 0; i < images; i++) {
            var picture = new BufferedImage(32, 32, BufferedImage.TYPE_INT_ARGB);
            picture.setRGB(0, 0, 32, 32, random.ints(32 * 32).toArray(), 0, 32);
            files.write(image(i), Rasters.toPng(picture).png().array());
        }
        String methods = IntStream.range(0, 11)
                .mapToObj(n -> METHOD.replace("NUMBER", Integer.toString(n)))
                .collect(Collectors.joining());
        for (int i = 0; i < scripts; i++)
            files.writeText(script(i), SCRIPT.replace("NUMBER", Integer.toString(i)) + methods);
        for (int i = 0; i < scenes; i++)
            files.writeText(new ResPath("scenes/level" + i + ".ptscn"), scene(30, i * 29, scripts, images));
        Registry.update(files);
        var project = new FolderFiles(Files.createDirectories(folder));
        // As old as a project that was not written this second.
        FileTime earlier = FileTime.from(Instant.now().minusSeconds(60));
        for (var file : files.written().entrySet()) {
            AtomicFiles.writeUnsynced(project.locate(file.getKey()), file.getValue());
            Files.setLastModifiedTime(project.locate(file.getKey()), earlier);
        }
        return project;
    }

    static String scene(int size, int first, int scripts, int images) {
        List<SceneNode> nodes = new ArrayList<>(List.of(SceneNode.of("root", "Node2D", "Root", null, Map.of())));
        for (int i = 1; i < size; i++) {
            Map<String, TomlValue> props = Map.of(
                    "position",
                    TomlValue.vector(i * 1.5, i % 97),
                    "texture",
                    TomlValue.of(image((first + i) % images).toString()));
            nodes.add(new SceneNode(
                    "n" + i,
                    "Sprite2D",
                    "Sprite" + i,
                    "root",
                    props,
                    i % 5 == 0 ? SceneScript.of(script((first + i) % scripts).toString(), "Actor") : null,
                    List.of(),
                    List.of()));
        }
        return new Scene("root", nodes, List.of()).toText();
    }
}
