package dev.pitelier.engine.physics;

import static dev.pitelier.engine.physics.Scenery.box;
import static dev.pitelier.engine.physics.Scenery.ground;
import static dev.pitelier.engine.physics.Scenery.x;
import static dev.pitelier.engine.physics.Scenery.y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.testing.TestNode;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RigidBodyTest {
    private final TestGame game = new TestGame();

    private TestNode crate(String id, double x, double y) {
        return box(game, id, "RigidBody2D", x, y, 20, 20);
    }

    @Test
    void fallsAtTheProjectsGravity() {
        crate("crate", 0, 0);
        game.option("physics.gravity", new Value.Vec(60, -120));

        Node crate = game.step(60).node("crate");

        assertThat(crate.x(Bodies.LINEAR_VELOCITY)).isCloseTo(60, within(1e-6));
        assertThat(crate.y(Bodies.LINEAR_VELOCITY)).isCloseTo(-120, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "circle", "capsule"})
    void comesToRestOnTheGroundAndWakesWhenItGoes(String shape) {
        ground(game);
        game.add("body", "RigidBody2D")
                .at(0, -100)
                .set("lock_rotation", true)
                .add("shape", "CollisionShape2D")
                .set("shape", shape);

        assertThat(y(game.step(180), "body")).isCloseTo(shape.equals("capsule") ? -32 : -16, within(0.3));
        assertThat(game.node("body").get(Bodies.LINEAR_VELOCITY)).isEqualTo(new Value.Vec(0, 0));

        game.node("ground_shape").set(Bodies.DISABLED, true);
        assertThat(y(game.step(60), "body")).isGreaterThan(400);
    }

    @Test
    void aStackStands() {
        ground(game);
        for (int i = 0; i < 8; i++) {
            crate("crate" + i, 0, -10 - 21 * i);
        }

        assertThat(y(game.step(400), "crate7")).isCloseTo(-150, within(2.0));
        assertThat(x(game, "crate7")).isCloseTo(0, within(2.0));
    }

    @Test
    void aTallWallOfLooseBricksKeepsItsHeight() {
        ground(game);
        for (int i = 0; i < 8 * 20; i++) {
            int row = i / 8;
            box(game, "brick" + i, "RigidBody2D", (i % 8 - 4) * 34 + row % 2 * 8, -17 - 33 * row, 32, 32);
        }

        assertThat(y(game.step(180), "brick156")).isCloseTo(-16 - 32 * 19, within(16.0));
    }

    @Test
    void aForceLastsOneTickAndAnImpulseShowsAtOnce() {
        crate("crate", 0, 0).set("gravity_scale", 0.0).set("mass", 2.0).script("""
                class Crate(pite.RigidBody2D):
                    def _ready(self):
                        self.apply_impulse((200, 0))
                        print(self.linear_velocity)
                        self.apply_force((0, 1200))
                """);

        Node crate = game.step(30).node("crate");

        assertThat(game.console()).containsExactly("Vec2(100, 0)");
        assertThat(crate.y(Bodies.LINEAR_VELOCITY)).isCloseTo(10, within(1e-9));
        assertThat(crate.number(Bodies.ANGULAR_VELOCITY)).isZero();
    }

    @Test
    void inAPiteProjectMassAddsToTheShapesArea() {
        crate("crate", 0, 0).set("gravity_scale", 0.0).set("mass", 100.0).script("""
                class Crate(pite.RigidBody2D):
                    def _ready(self):
                        self.apply_impulse((50000, 0))
                """);

        assertThat(x(game.apiLevel(ApiLevel.PITE).step(60), "crate")).isCloseTo(100, within(1e-6));
    }

    @Test
    void rotationKeepsCountingPastAWholeTurn() {
        crate("crate", 0, 0).set("gravity_scale", 0.0).set("angular_velocity", 10.0);

        assertThat(game.step(120).node("crate").number(Nodes.ROTATION)).isCloseTo(20, within(1e-6));
    }

    @Test
    void aBouncyBallComesMostOfTheWayBack() {
        ground(game);
        game.add("ball", "RigidBody2D")
                .at(0, -216)
                .set("restitution", 0.9)
                .add("shape", "CollisionShape2D")
                .set("shape", "circle");

        assertThat(y(game.step(38 + 35), "ball") + 16).isCloseTo(-200 * 0.81, within(12.0));
    }

    @ParameterizedTest
    @CsvSource({"StaticBody2D, false, true", "RigidBody2D, true, true", "RigidBody2D, false, false"})
    void aBulletIsStoppedByAThinWall(String wall, boolean continuous, boolean stopped) {
        game.option("physics.gravity", new Value.Vec(0, 0));
        TestNode target = box(game, "wall", wall, 530, 0, 2, 400);
        if (wall.equals("RigidBody2D")) {
            target.set("mass", 1e9);
        }
        box(game, "bullet", "RigidBody2D", 0, 0, 4, 4)
                .set("linear_velocity", 12_000, 0)
                .set("continuous", continuous);

        assertThat(x(game.step(10), "bullet") < 530).isEqualTo(stopped);
    }

    @Test
    void slidesOverSeamsWithoutCatching() {
        for (int i = 0; i < 100; i++) {
            box(game, "tile" + i, "StaticBody2D", i * 16, 8, 16, 16).set("friction", 0.0);
        }
        crate("crate", 20, -10).set("friction", 0.0).set("linear_velocity", 130, 0);

        assertThat(x(game.step(600), "crate")).isCloseTo(1320, within(15.0));
    }

    @Test
    void passesUpThroughAOneWayLedgeAndRestsOnIt() {
        game.add("ledge", "StaticBody2D")
                .at(0, -60)
                .add("plank", "CollisionShape2D")
                .set("size", 100, 10)
                .set("one_way", true);
        crate("crate", 0, 0).set("linear_velocity", 0, -500);

        assertThat(y(game.step(180), "crate")).isCloseTo(-75, within(0.3));
    }

    @Test
    void aMovingPlatformCarriesASleepingCrate() {
        box(game, "lift", "StaticBody2D", 0, 5, 200, 10).script("""
                class Lift(pite.StaticBody2D):
                    def _physics_process(self, delta):
                        if pite.held.space:
                            self.position += (1, -1)
                """);
        crate("crate", 0, -10);

        game.step(120).press("Space").step(120);

        assertThat(x(game, "crate")).isCloseTo(120, within(5.0));
        assertThat(y(game, "crate")).isCloseTo(-130, within(0.5));
    }

    @Test
    void aScriptCanMoveAndResizeItAtAnyTime() {
        ground(game);
        crate("crate", 0, -10);
        game.step(120).node("crate").set(Nodes.POSITION, 300, -100);
        game.node("crate_shape").set(Bodies.SIZE, 20, 60);

        assertThat(y(game.step(120), "crate")).isCloseTo(-30, within(0.3));
        assertThat(x(game, "crate")).isCloseTo(300, within(0.5));
    }

    @Test
    void aPinHoldsAPendulumUntilItIsSwitchedOff() {
        crate("bob", 100, 0);
        game.add("pin", "PinJoint2D").set("node_a", "../Bob");

        for (int i = 0; i < 10; i++) {
            game.step(7);
            assertThat(Math.hypot(x(game, "bob"), y(game, "bob"))).isCloseTo(100, within(0.5));
        }
        assertThat(x(game, "bob")).isNegative();

        game.node("pin").set(Nodes.ACTIVE, false);
        assertThat(y(game.step(120), "bob")).isGreaterThan(500);
    }

    @Test
    void aMotorTurnsAWheelClockwise() {
        crate("wheel", 0, 0).add("axle", "PinJoint2D").set("motor_speed", 3.0).set("motor_torque", 1e6);

        assertThat(game.step(30).node("wheel").number(Bodies.ANGULAR_VELOCITY)).isCloseTo(3, within(1e-6));
    }

    @Test
    void aSpringSettlesAtItsLengthBehindAMovedAnchor() {
        game.option("physics.gravity", new Value.Vec(0, 0));
        box(game, "hero", "CharacterBody2D", 0, 0, 10, 10);
        crate("kite", 200, 0)
                .add("string", "SpringJoint2D")
                .set("node_b", "/hero")
                .set("rest_length", 50.0)
                .set("damping", 1.0);
        assertThat(x(game.step(180), "kite")).isCloseTo(50, within(1.0));

        game.node("hero").set(Nodes.POSITION, -30, 0);

        assertThat(x(game.step(180), "kite")).isCloseTo(20, within(1.0));
    }

    @Test
    void aJointWithABadPathSaysSo() {
        game.add("pin", "PinJoint2D").set("node_a", "Nobody");

        assertThat(game.step(5).messages()).singleElement().asString().contains("node_a", "Nobody");
    }

    @Test
    void aTumblingPileGivesTheSameBitsEveryTime() {
        assertThat(pile()).isEqualTo(pile());
    }

    private static String pile() {
        TestGame game = new TestGame();
        ground(game);
        for (int i = 0; i < 40; i++) {
            box(game, "crate" + i, "RigidBody2D", i % 5 * 13, -30 * i - 30, 20, 12)
                    .set("rotation", i * 0.3)
                    .set("continuous", true);
        }
        return game.step(200).game().stateHash();
    }
}
