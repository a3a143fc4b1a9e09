package dev.pitelier.cli.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitelier.templates.Templates;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A small game as someone might really have saved it: comments, CRLF, and a byte order mark. */
public final class Fixture {
    private Fixture() {}

    public static Map<String, byte[]> files() {
        Map<String, byte[]> files = new TreeMap<>();
        BiConsumer<String, String> add =
                (path, text) -> files.put(path, text.replace("\n", "\r\n").getBytes(UTF_8));
        add.accept("pite.toml", """
                [project]
                name = "Errand"
                window_width = 320
                window_height = 180
                pitelier_api = 1
                """);
        add.accept("input.pite.toml", """
                [actions]
                go = ["ArrowRight"]
                """);
        add.accept("scenes/main.ptscn", """
                # The only level.
                format_version = 1
                root = "main"

                [[node]]
                id = "main"
                type = "Node2D"
                name = "Main"

                [[node]]
                id = "runner"
                type = "Sprite2D"
                name = "Runner"
                parent = "main"
                props = { texture = "res://assets/hero.png", position = [-100, 0] }
                script = { path = "res://scripts/runner.py", class = "Runner" }

                [[node]]
                id = "goal"
                type = "Sprite2D"
                name = "Goal"
                parent = "main"

                [node.props]
                texture = "res://assets/star.png"
                position = [-60.0, 0.0]  # Not far.

                [[instance]]
                scene = "res://scenes/trap.ptscn"
                prefix = "first_"

                [instance.overrides]
                "trap.position" = [60.0, 40.0]
                """);
        add.accept("scenes/trap.ptscn", """
                format_version = 1
                root = "trap"

                [[node]]
                id = "trap"
                type = "Area2D"
                name = "Trap"

                [[node]]
                id = "shape"
                type = "CollisionShape2D"
                name = "Shape"
                parent = "trap"
                """);
        add.accept("scripts/tuning.py", """
                \uFEFF# In pixels a second.
                BRISK_PACE = 240.0
                SPEED = 120.0
                """);
        add.accept("scripts/runner.py", """
                import pite
                from tuning import SPEED


                class Runner(pite.Sprite2D):
                    greeting: str = pite.export("Ready")
                    arrived = False

                    def _ready(self) -> None:
                        print(self.greeting)

                    def _process(self, delta: float) -> None:
                        if pite.action.held("go") and not self.arrived:
                            self.position.x += SPEED * delta
                            goal = self.get_node("/goal").position.x
                            if self.position.x >= goal:
                                self.arrived = True
                                print(f"Reached {goal:.0f} at {SPEED:.0f}")
                """);
        files.put("assets/hero.png", Templates.starterLibrary().get("sprites/hero.png"));
        files.put("assets/star.png", Templates.starterLibrary().get("sprites/star.png"));
        return files;
    }

    public static byte[] zip(Map<String, byte[]> files) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }
}
