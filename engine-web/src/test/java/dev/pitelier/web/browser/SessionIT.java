package dev.pitelier.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.console.ConsoleSink;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.engine.replay.Replay;
import dev.pitelier.engine.replay.ReplayFormat;
import dev.pitelier.headless.play.HeadlessGame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Replays, hot reload and the editor's viewport, through the library that the IDE uses. */
class SessionIT {
    private static final String TUMBLER = """
            import math
            import random

            class Main(pite.Node2D):
                def body(self, kind, position, **shape):
                    node = kind(position=position)
                    node.add_child(pite.CollisionShape2D(**shape))
                    self.add_child(node)
                    return node

                def _ready(self):
                    for position, size in (((0, 200), (700, 40)), ((-330, 0), (40, 900)), ((330, 0), (40, 900))):
                        self.body(pite.StaticBody2D, position, size=size)
                    shapes = ("box", "circle", "capsule")
                    self.bodies = [self.body(pite.RigidBody2D, (random.uniform(-250, 250), -40 * i), shape=shapes[i % 3]) for i in range(12)]
                    self.add_child(pite.Camera2D(smoothing=0.4))
                    self.sum = 0.0

                def _physics_process(self, delta):
                    self.sum += math.atan2(self.bodies[0].position.y, math.exp(math.sin(pite.time())))
                    if pite.held.space or random.random() < 0.05:
                        angle = random.gauss(-math.pi / 2, 0.5)
                        random.choice(self.bodies).apply_impulse((300 * math.cos(angle), 300 * math.sin(angle)))

                def _process(self, delta):
                    self.position.x = pite.screen_to_world(pite.mouse()).x * 1e-9
                    if pite.frame() == 3600:
                        print(self.sum, self.bodies[1].rotation)
            """;

    private static final String JUMPER = """
            class Hero(pite.CharacterBody2D):
                def _ready(self):
                    self.velocity = (0, -600)
                    self.ticks = 0

                def _physics_process(self, delta):
                    self.ticks += 1
                    self.velocity.y += 10
                    self.move_and_slide()
                    print("WORD", self.ticks, round(self.velocity.y), round(self.position.y))
            """;

    private static final String HERO = """
            [[node]]
            id = "hero"
            type = "CharacterBody2D"
            name = "Hero"
            parent = "main"
            script = { path = "res://hero.py", class = "Hero" }
            [[node]]
            id = "shape"
            type = "CollisionShape2D"
            name = "Shape"
            parent = "hero"
            [[node]]
            id = "look"
            type = "Sprite2D"
            name = "Look"
            parent = "hero"
            props = { texture = "res://red.png", position = [100, 0] }
            """;

    private final Tab tab = new Tab();

    @AfterEach
    void close() {
        tab.close();
        assertThat(tab.errors).isEmpty();
    }

    private static Sample jumper(String word) {
        return new Sample(640, 360, "class Main(pite.Node2D): pass")
                .scene(HERO)
                .image("red.png", 40, 20, (x, y) -> 0xffff0000)
                .file("hero.py", "import pite\n" + JUMPER.replace("WORD", word));
    }

    @Test
    void aMinuteRecordedInTheBrowserGivesTheSameStateOnTheJvmAndAgainInTheBrowser() {
        Pack pack = new Sample(640, 360, TUMBLER).pack();
        tab.start(pack, Map.of("record", true, "target", "wasm"));
        // The first frames come at the browser's own uneven pace.
        tab.page.evaluate("game.resume()");
        tab.page.mouse().click(200, 100);
        tab.page.waitForFunction("game.frame > 20 && (game.pause(), true)");
        tab.page.keyboard().down("Space");
        tab.page.evaluate("game.step(30)");
        tab.page.keyboard().up("Space");
        Object hash = tab.page.evaluate("game.step(3600 - game.frame), game.stateHash()");
        String recorded =
                (String) tab.page.evaluate("btoa([...game.replay()].map((b) => String.fromCharCode(b)).join(''))");

        Replay replay = ReplayFormat.read(Base64.getDecoder().decode(recorded));
        List<String> printed = new ArrayList<>();
        ConsoleSink console = new ConsoleSink() {
            @Override
            public void line(String text) {
                printed.add(text);
            }
        };
        Game game = new HeadlessGame(pack, Game.builder(pack).console(console)).replay(replay, Integer.MAX_VALUE);
        assertThat(game.frames()).isEqualTo(3600);
        assertThat(replay.steps()).contains(new Replay.Event(new InputEvent.KeyChange(Key.SPACE, true)));
        assertThat(printed).hasSize(1).isEqualTo(tab.lines);
        assertThat(game.stateHash()).isEqualTo(hash);

        tab.start(pack, Map.of("replay", recorded, "target", "wasm"));
        assertThat(tab.page.evaluate("game.step(5000), game.stateHash()")).isEqualTo(hash);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void aJumpingCharacterFliesOnUnderANewScript(String target) {
        Pack old = jumper("old").pack();
        tab.start(old, Map.of("target", target)).page.evaluate("game.step(12)");
        tab.awaitLine("old 12 -480 -107");
        tab.patch(jumper("new").pack(), old);
        tab.page.evaluate("game.step(1)");
        assertThat(tab.lines).containsExactly("new 13 -470 -115");
        assertThat(tab.page.evaluate("game.variables('hero').ticks")).isEqualTo("13");
    }

    @Test
    void theViewportRunsNoScriptAndShowsPicksAndMovesNodes() throws IOException {
        Pack pack = jumper("ran").pack();
        tab.edit(pack);
        assertThat(tab.page.evaluate("game.nodes().find((node) => node.id === 'look').bounds"))
                .isEqualTo(Map.of("x", -20, "y", -10, "w", 40, "h", 20));
        assertThat(tab.page.evaluate(
                        "[game.setProperty('hero', 'position', [0, 50]), game.setProperty('hero', 'position', 'up')]"))
                .isEqualTo(List.of(true, false));
        assertThat(tab.page.evaluate("[game.pick(110, 55), game.pick(110, 0)]"))
                .isEqualTo(List.of(List.of("look"), List.of()));
        BufferedImage picture =
                tab.picture("game.setView({ x: 100, y: 50, zoom: 2 }); await new Promise(requestAnimationFrame)");
        assertThat(List.of(picture.getRGB(359, 180), picture.getRGB(360, 180))).containsExactly(0xffff0000, 0xff4b4b59);

        tab.page.evaluate("(pack) => game.load(bytes(pack))", Tab.encode(PackFormat.write(pack)));
        assertThat(tab.page.evaluate("game.pick(110, 0)")).isEqualTo(List.of("look"));
        assertThat(tab.lines).isEmpty();
    }
}
