package dev.pitelier.bench.frame;

import static dev.pitelier.bench.frame.Workload.picture;
import static dev.pitelier.bench.frame.Workload.vec;

import dev.pitelier.engine.schema.Value;
import java.util.Map;
import java.util.Random;

/** The games that {@code bench/frame} plays. */
final class Workloads {
    private static final String BOUNCER = """
            import random

            import pite


            class Bouncer(pite.Node2D):
                def _ready(self):
                    self.dx = random.uniform(-100, 100)
                    self.dy = random.uniform(-100, 100)
                    self.x0 = self.position.x
                    self.y0 = self.position.y

                def _physics_process(self, delta):
                    position = self.position
                    position.x += self.dx * delta
                    position.y += self.dy * delta
                    if abs(position.x - self.x0) > 50:
                        self.dx = -self.dx
                    if abs(position.y - self.y0) > 50:
                        self.dy = -self.dy
            """;

    private static final String GUN = """
            import pite


            class Gun(pite.Node2D):
                owed = 0.0

                def _physics_process(self, delta):
                    self.owed += 1000 * delta
                    while self.owed >= 1:
                        self.owed -= 1
                        pite.spawn("res://bullet.ptscn", self).rotation = pite.time() * 7 + self.owed
            """;

    private static final String BULLET = """
            import pite


            class Bullet(pite.Area2D):
                age = 0.0

                def _physics_process(self, delta):
                    self.position += pite.Vec2.from_angle(self.rotation) * 600 * delta
                    self.age += delta
                    if self.age > 1:
                        self.queue_free()
            """;

    private static final String BULLET_SCENE = """
            format_version = 1
            root = "bullet"
            node = [
              {id = "bullet", type = "Area2D", name = "Bullet", props = {collision_layer = 2}, script = {path = "res://bullet.py", class = "Bullet"}},
              {id = "shape", type = "CollisionShape2D", name = "Shape", parent = "bullet", props = {size = [4, 4]}},
              {id = "picture", type = "Sprite2D", name = "Picture", parent = "bullet", props = {texture = "res://p1.png"}},
            ]
            """;

    private Workloads() {}

    static Workload sprites(int count) {
        Workload game = new Workload().file("bouncer.py", BOUNCER);
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            game.add(
                    "root",
                    "Sprite2D",
                    "bouncer",
                    Map.of("texture", picture(random.nextInt(Workload.PICTURES)), "position", onScreen(random)));
        }
        return game;
    }

    /** Beside a hundred moving sprites on screen, this many sprites, areas and walls stand far away. */
    static Workload idle(int nodes) {
        Workload game = sprites(100);
        for (int i = 0; i < nodes / 5; i++) {
            Value place = vec(5000 + i % 200 * 100, Math.floorDiv(i, 200) * 100.0);
            game.add("root", "Sprite2D", "", Map.of("texture", picture(i), "position", place));
            game.addBox("Area2D", "", 16, Map.of("position", place));
            game.addBox("StaticBody2D", "", 16, Map.of("position", place));
        }
        return game;
    }

    /** Both sizes fill the screen. */
    static Workload map(int columns, int rows) {
        return new Workload().addMap(columns, rows, 1, 1, (column, row) -> true);
    }

    /** The field grows with their number, so that each area meets as many others. */
    static Workload areas(int count) {
        Workload game = new Workload().file("bouncer.py", BOUNCER);
        Random random = new Random(1);
        double side = Math.sqrt(count) * 50;
        for (int i = 0; i < count; i++) {
            game.addBox(
                    "Area2D", "bouncer", 16, Map.of("position", vec(random.nextDouble(side), random.nextDouble(side))));
        }
        return game;
    }

    static Workload particles(int count) {
        Workload game = new Workload();
        for (int i = 0; i < count / 1000; i++) {
            game.add(
                    "root",
                    "Particles2D",
                    "",
                    Map.of("amount", new Value.Int(1000), "randomness", new Value.Real(0), "texture", picture(i)));
        }
        return game;
    }

    static Workload labels(boolean changing) {
        Workload game = new Workload().file("label.py", """
                import pite


                class Counter(pite.Label):
                    def _process(self, delta):
                        self.text = ("The quick brown fox jumps", "The quick brown fox leaps")[pite.frame() %% 2 * %d]
                """.formatted(changing ? 1 : 0));
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            game.add("root", "Label", "label", Map.of("position", onScreen(random)));
        }
        return game;
    }

    /** Something of everything but rigid bodies, whose solver is not our code. */
    static Workload mixed() {
        Workload game = sprites(200)
                .file("walker.py", Workload.WALKER)
                .addMap(80, 45, 1, 1, (column, row) -> row % 11 == 0 || column % 79 == 0);
        Random random = new Random(2);
        for (int i = 0; i < 50; i++) {
            game.addBox("Area2D", "bouncer", 16, Map.of("position", onScreen(random)));
            game.addBox("CharacterBody2D", "walker", 12, Map.of("position", vec(i * 20 - 500, i % 4 * 176 - 300)));
            game.add("root", "Label", "", Map.of("text", new Value.Text("Label " + i), "position", onScreen(random)));
            game.add("root", "Timer", "", Map.of());
        }
        game.add("root", "Particles2D", "", Map.of());
        game.add("root", "Camera2D", "bouncer", Map.of());
        return game;
    }

    static Workload bullets() {
        Workload game =
                new Workload().file("gun.py", GUN).file("bullet.py", BULLET).file("bullet.ptscn", BULLET_SCENE);
        game.add("root", "Node2D", "gun", Map.of());
        game.addBox("StaticBody2D", "", 200, Map.of("position", vec(300, 0), "collision_mask", new Value.Int(2)));
        return game;
    }

    private static Value onScreen(Random random) {
        return vec(random.nextDouble(-580, 580), random.nextDouble(-300, 300));
    }
}
