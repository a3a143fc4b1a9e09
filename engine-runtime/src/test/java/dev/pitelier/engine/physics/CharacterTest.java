package dev.pitelier.engine.physics;

import static dev.pitelier.engine.physics.Scenery.box;
import static dev.pitelier.engine.physics.Scenery.ground;
import static dev.pitelier.engine.physics.Scenery.polygon;
import static dev.pitelier.engine.physics.Scenery.walker;
import static dev.pitelier.engine.physics.Scenery.x;
import static dev.pitelier.engine.physics.Scenery.y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.tree.Node;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CharacterTest {
    private final TestGame game = new TestGame();

    @ParameterizedTest
    @ValueSource(strings = {"box", "circle", "capsule"})
    void neverCatchesOnTwoHundredBoxesInARow(String shape) {
        for (int i = 0; i < 200; i++) {
            box(game, "tile" + i, "StaticBody2D", i * 16, 8, 16, 16);
        }
        game.add("hero", "CharacterBody2D")
                .at(0, -40)
                .script(walker(187))
                .add("shape", "CollisionShape2D")
                .set("shape", shape);

        game.step(1000);

        assertThat(game.console()).isEmpty();
        assertThat(x(game, "hero")).isCloseTo(187 * 1000 / 60.0, within(1e-6));
    }

    @Test
    void stopsASkinFromAWallAndKeepsOnlyTheTravelAsVelocity() {
        ground(game);
        box(game, "wall", "StaticBody2D", 100, -50, 20, 100);
        box(game, "hero", "CharacterBody2D", 0, -30, 20, 20).script(walker(200));

        Node hero = game.step(60).node("hero");

        assertThat(x(game, "hero")).isCloseTo(79.99, within(0.006));
        assertThat(y(game, "hero")).isCloseTo(-10.01, within(0.006));
        assertThat(hero.get(Bodies.VELOCITY)).isEqualTo(new Value.Vec(0, 0));
        assertThat(hero.bool(Bodies.ON_FLOOR)).isTrue();
        assertThat(hero.get(Bodies.WALL_NORMAL)).isEqualTo(new Value.Vec(-1, 0));
    }

    @Test
    void doesNotPassThroughAThinWallAtAnySpeed() {
        box(game, "wall", "StaticBody2D", 500, 0, 1, 10_000);
        box(game, "hero", "CharacterBody2D", 0, 0, 2, 2).script(walker(1e6));

        assertThat(x(game.step(5), "hero")).isCloseTo(498.5, within(0.02));
    }

    @Test
    void walksOverAHillAtFullSpeedWithoutLeavingIt() {
        ground(game);
        polygon(game, "hill", 100, 0, 200, -90, 260, -90, 360, 0);
        box(game, "hero", "CharacterBody2D", 0, -11, 20, 20).script(walker(180));

        assertThat(y(game.step(75), "hero")).isCloseTo(-100, within(0.1));
        game.step(105);

        assertThat(game.console()).isEmpty();
        assertThat(x(game, "hero")).isCloseTo(540, within(0.01));
    }

    @Test
    void standsStillOnASlope() {
        polygon(game, "slope", -100, 50, 100, -50, 100, 50);
        box(game, "hero", "CharacterBody2D", 0, -30, 10, 10).script(walker(0));

        assertThat(x(game.step(300), "hero")).isCloseTo(0, within(1e-6));
        assertThat(game.node("hero").bool(Bodies.ON_FLOOR)).isTrue();
    }

    @Test
    void cannotWalkUpASteepSlope() {
        ground(game);
        polygon(game, "cliff", 100, 0, 150, -100, 150, 0);
        box(game, "hero", "CharacterBody2D", 0, -11, 20, 20).script(walker(400));

        assertThat(y(game.step(120), "hero")).isCloseTo(-10, within(0.1));
        assertThat(game.console()).contains("wall").doesNotContain("air");
    }

    @Test
    void jumpsUpThroughAOneWayLedgeLandsOnItAndDropsThrough() {
        ground(game);
        game.add("ledge", "StaticBody2D")
                .at(0, -60)
                .add("plank", "CollisionShape2D")
                .set("size", 100, 10)
                .set("one_way", true);
        box(game, "hero", "CharacterBody2D", 0, -11, 20, 20).script("""
                class Hero(pite.CharacterBody2D):
                    def _physics_process(self, delta):
                        self.velocity.y += 1000 * delta
                        if pite.pressed.up:
                            self.velocity.y = -450
                        if pite.pressed.down:
                            print(self.drop_through())
                        self.move_and_slide()
                """);

        assertThat(y(game.step(10).press("ArrowUp").step(90), "hero")).isCloseTo(-75, within(0.1));
        assertThat(y(game.press("ArrowDown").step(60), "hero")).isCloseTo(-10, within(0.1));
        assertThat(game.release("ArrowDown").step(1).press("ArrowDown").step(1).console())
                .containsExactly("True", "False");
    }

    @ParameterizedTest
    @CsvSource({"true, -3", "false, -3", "true, 3", "false, 3"})
    void ridesAMovingPlatformWhicheverScriptRunsFirst(boolean riderFirst, int rise) {
        Runnable rider =
                () -> box(game, "hero", "CharacterBody2D", 0, -15.01, 20, 20).script(walker(0));
        Runnable lift = () -> box(game, "lift", "StaticBody2D", 0, 0, 60, 10).script("""
                class Lift(pite.StaticBody2D):
                    def _physics_process(self, delta):
                        if pite.held.space:
                            self.position += (2, %d)
                """.formatted(rise));
        (riderFirst ? List.of(rider, lift) : List.of(lift, rider)).forEach(Runnable::run);

        game.step(5).press("Space").step(100);

        assertThat(x(game, "hero")).isCloseTo(200, within(0.01));
        assertThat(y(game, "hero")).isCloseTo(rise * 100 - 15, within(0.02));
        assertThat(game.console()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 1, true", "2, 1, false", "1, 2, false", "3, 3, true"})
    void collidesOnlyWhenEachIsInTheOthersMask(int layer, int mask, boolean lands) {
        ground(game);
        box(game, "hero", "CharacterBody2D", 0, -20, 20, 20)
                .set("collision_layer", layer)
                .set("collision_mask", mask)
                .script(walker(0));

        assertThat(y(game.step(60), "hero") < 0).isEqualTo(lands);
    }

    @Test
    void leavesTheGroundThatItStartsIn() {
        ground(game);
        box(game, "hero", "CharacterBody2D", 0, -4, 20, 20).script(walker(0));

        assertThat(y(game.step(1), "hero")).isCloseTo(-10, within(0.02));
    }

    @Test
    void reportsWhatItRanInto() {
        box(game, "wall", "StaticBody2D", 20, 0, 10, 100);
        box(game, "hero", "CharacterBody2D", 0, 0, 20, 20).script("""
                class Hero(pite.CharacterBody2D):
                    def _ready(self):
                        self.velocity = (600, 60)
                        print(self.move_and_slide(), self.velocity.y)
                        print([(hit["body"], hit["normal"]) for hit in self.get_slide_collisions()])
                """);

        assertThat(game.step(1).console()).containsExactly("True 60.0", "[('wall', (-1.0, 0.0))]");
    }

    @Test
    void pushesACrateOnlyWhenGivenTheForce() {
        ground(game);
        box(game, "crate", "RigidBody2D", 50, -10, 20, 20);
        box(game, "hero", "CharacterBody2D", 0, -11, 20, 20).script(walker(100));
        assertThat(x(game.step(120), "crate")).isCloseTo(50, within(0.5));

        game.node("hero").set(Bodies.PUSH_FORCE, 2000.0);

        assertThat(x(game.step(120), "crate")).isGreaterThan(120);
    }
}
