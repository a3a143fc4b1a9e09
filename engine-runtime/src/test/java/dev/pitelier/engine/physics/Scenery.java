package dev.pitelier.engine.physics;

import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.testing.TestNode;
import java.util.ArrayList;
import java.util.List;

/** Shorthand for the bodies that physics tests are built from. */
final class Scenery {
    /** Walks at a steady speed under gravity, and counts the ticks in which it met a wall or left the floor. */
    static String walker(double speed) {
        return """
                class Walker(pite.CharacterBody2D):
                    landed = False

                    def _physics_process(self, delta):
                        self.velocity = (%s, self.velocity.y + 1000 * delta)
                        self.move_and_slide()
                        if self.is_on_wall:
                            print("wall")
                        if self.landed and not self.is_on_floor:
                            print("air")
                        self.landed = self.landed or self.is_on_floor
                """.formatted(speed);
    }

    private Scenery() {}

    /** A body or area with one box, whose id is the body's and {@code _shape}. */
    static TestNode box(TestGame game, String id, String type, double x, double y, double width, double height) {
        TestNode body = game.add(id, type).at(x, y);
        body.add(id + "_shape", "CollisionShape2D").set("size", width, height);
        return body;
    }

    /** A wide static box whose top is at y = 0. */
    static TestNode ground(TestGame game) {
        return box(game, "ground", "StaticBody2D", 0, 50, 10_000, 100);
    }

    static TestNode polygon(TestGame game, String id, double... xy) {
        List<Value> points = new ArrayList<>();
        for (int i = 0; i < xy.length; i += 2) {
            points.add(new Value.Vec(xy[i], xy[i + 1]));
        }
        TestNode body = game.add(id, "StaticBody2D");
        body.add(id + "_shape", "CollisionShape2D").set("shape", "polygon").set("points", points);
        return body;
    }

    static double x(TestGame game, String id) {
        return game.node(id).global().x();
    }

    static double y(TestGame game, String id) {
        return game.node(id).global().y();
    }
}
