package dev.pitelier.engine.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.app.Plugin;
import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.testing.TestGame;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples that the manual prints. */
class ManualTest {
    private static List<String> examples(String page, String language) throws IOException {
        return Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs", page)))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void theExamplePluginCompilesAndItsScriptPlays(@TempDir Path folder) throws Exception {
        String page = "extending-the-engine.md";
        Path source = Files.writeString(
                folder.resolve("FusePlugin.java"), examples(page, "java").getFirst());
        String engine = Path.of(Plugin.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", engine, "-d", folder.toString(), source.toString()))
                .isZero();

        try (var loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            Plugin plugin = loader.loadClass("example.FusePlugin")
                    .asSubclass(Plugin.class)
                    .getConstructor()
                    .newInstance();
            TestGame game = new TestGame().with(builder -> builder.plugin(plugin));
            game.add("bomb", "Fuse2D")
                    .set("length", 1)
                    .script(examples(page, "python").getFirst());

            assertThat(game.step(60).console()).containsExactly("Boom after 0.5 seconds");
        }
    }

    @Test
    void theScriptingGuidesExamplesPlay() throws IOException {
        TestGame game = new TestGame().module("res://guide.py", String.join("\n", examples("scripting.md", "python")));
        game.scene("bullet").add("bullet", "Node2D");
        game.add("hud", "Node2D").add("ammo", "Label");
        game.add("tank", "Node2D").script("res://guide.py", "Tank").add("turret", "Sprite2D");
        game.add("director", "Node").script("""
                from guide import *
                class Director(pite.Node):
                    async def _ready(self):
                        ship, gun, chest, door, coin = [self.add_child(kind()) for kind in (Ship, Gun, Chest, Door, Coin)]
                        ship.add_to_group("enemies")
                        self.get_node("/tank").aim()
                        gun.fire()
                        chest.body_entered.emit("hero")
                        door.knocked.emit()
                        record(7)
                        await pite.wait(1)
                        coin.stop()
                        await pite.wait(1)
                        print(round(ship.position.x), round(coin.rotation), gun.get_children(), pite.is_valid(door), pite.load("best"))
                """);

        assertThat(game.press("ArrowRight").step(120).printed())
                .containsExactly("Off we go", "Found 5", "400 13 [] False 7");
        assertThat(game.problems()).noneMatch(problem -> problem.severity() == Problem.Severity.ERROR);
    }
}
