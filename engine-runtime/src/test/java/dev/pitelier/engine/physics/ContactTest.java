package dev.pitelier.engine.physics;

import static dev.pitelier.engine.physics.Scenery.box;
import static dev.pitelier.engine.physics.Scenery.ground;
import static dev.pitelier.engine.physics.Scenery.polygon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContactTest {
    private static final String LISTENER = """
            class Zone(pite.Area2D):
                def _ready(self):
                    self.body_entered.connect(lambda id: print("body in", id))
                    self.body_exited.connect(lambda id: print("body out", id))
                    self.area_entered.connect(lambda id: print("area in", id))
                    self.area_exited.connect(lambda id: print("area out", id))
            """;

    private final TestGame game = new TestGame();

    private void zone() {
        box(game, "zone", "Area2D", 0, 0, 100, 100).script(LISTENER);
    }

    @Test
    void anAreaSeesEveryKindOfBodyAndOtherAreasOnce() {
        zone();
        box(game, "wall", "StaticBody2D", -30, 0, 10, 10);
        box(game, "hero", "CharacterBody2D", 0, 0, 10, 10);
        box(game, "ball", "RigidBody2D", 30, 0, 10, 10).set("gravity_scale", 0.0);
        box(game, "mist", "Area2D", 0, 30, 10, 10);
        box(game, "neighbour", "Area2D", 100, 0, 100, 100);

        assertThat(game.step(10).console())
                .containsExactlyInAnyOrder("body in wall", "body in hero", "body in ball", "area in mist");
    }

    @Test
    void signalsComeOncePerPairOfShapesAndHooksOncePerBody() {
        box(game, "zone", "Area2D", 0, 0, 100, 100).script(LISTENER + """
                    def _on_collision_start(self, other):
                        print("start", other.name)

                    def _on_collision_end(self, other):
                        print("end", other.name)
                """);
        box(game, "hero", "CharacterBody2D", 0, 0, 10, 10).add("hat", "CollisionShape2D");
        game.step(2).node("hero").set(Nodes.POSITION, 500, 0);

        assertThat(game.step(2).console())
                .containsExactly(
                        "body in hero", "start Hero", "body in hero", "body out hero", "body out hero", "end Hero");
    }

    @Test
    void aReparentedBodyDoesNotEnterAgain() {
        zone();
        game.add("other", "Node2D");
        box(game, "hero", "CharacterBody2D", 0, 0, 10, 10).script("""
                class Hero(pite.CharacterBody2D):
                    def _process(self, delta):
                        if pite.pressed.space:
                            self.reparent(self.get_node("/other"))
                """);

        game.step(3).press("Space").step(3);

        assertThat(game.node("hero").parent()).isSameAs(game.node("other"));
        assertThat(game.console()).containsExactly("body in hero");
    }

    @Test
    void aFreedBodyExitsWhileItCanStillBeRead() {
        box(game, "zone", "Area2D", 0, 0, 100, 100).script("""
                class Zone(pite.Area2D):
                    def _on_collision_start(self, other):
                        other.queue_free()

                    def _on_collision_end(self, other):
                        print("gone", other.name)
                """);
        box(game, "hero", "CharacterBody2D", 0, 0, 10, 10);

        assertThat(game.step(3).console()).containsExactly("gone Hero");
        assertThat(game.messages()).isEmpty();
    }

    @Test
    void everyKindOfEditReachesPhysics() {
        zone();
        box(game, "wall", "StaticBody2D", 70, 0, 10, 10);
        Node wall = game.step(1).node("wall");
        Node shape = game.node("wall_shape");
        List<Runnable> toggles = List.of(
                () -> shape.set(Bodies.SIZE, 50, 10),
                () -> wall.set(Bodies.LAYER, 2.0),
                () -> game.node("zone").set(Bodies.MASK, 3.0),
                () -> shape.set(Bodies.DISABLED, true),
                () -> shape.set(Bodies.DISABLED, false),
                () -> wall.set(Nodes.ROTATION, Math.PI / 2),
                () -> wall.set(Nodes.SCALE, 1, 5),
                () -> wall.set(Nodes.ACTIVE, false),
                () -> wall.set(Nodes.ACTIVE, true),
                () -> shape.set(Nodes.POSITION, 500, 0));

        for (int i = 0; i < toggles.size(); i++) {
            toggles.get(i).run();
            assertThat(game.step(1).console()).hasSize(i + 1).endsWith(i % 2 == 0 ? "body in wall" : "body out wall");
        }
    }

    @Test
    void aBodyHearsOfLandingStayingAndLeaving() {
        ground(game);
        box(game, "crate", "RigidBody2D", 0, -40, 20, 20).script("""
                class Crate(pite.RigidBody2D):
                    stays = 0

                    def _ready(self):
                        self.collision_started.connect(lambda id: print("hit", id, self.get_contacts()[0]["normal"]))

                    def _on_collision_stay(self, other):
                        self.stays += 1
                        if self.stays == 100:
                            self.apply_impulse((0, -2000))

                    def _on_collision_end(self, other):
                        print("left", other.name, self.stays)
                """);

        assertThat(game.step(150).console()).containsExactly("hit ground (0.0, -1.0)", "left Ground 100");
    }

    @Test
    void aBadShapeGivesOneMessageAndTheGameGoesOn() {
        box(game, "flat", "StaticBody2D", 0, 0, 0, 10);
        polygon(game, "arrow", 0, 0, 10, 5, 0, 10, 3, 5);
        game.add("stray", "CollisionShape2D");

        assertThat(game.step(30).messages())
                .satisfiesExactly(
                        message -> assertThat(message).contains("size must be above zero"),
                        message -> assertThat(message).contains("no dent"),
                        message -> assertThat(message).contains("under a body"));
        assertThat(game.problems()).extracting(Problem::node).containsExactly("flat_shape", "arrow_shape", "stray");
    }
}
