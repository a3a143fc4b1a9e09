package dev.pitelier.engine.drawing;

import static dev.pitelier.engine.testing.RecordingGraphics.SQUARE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.sprites.Sprites;
import dev.pitelier.engine.testing.RecordingGraphics;
import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.testing.TestNode;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.engine.tree.Transform;
import dev.pitelier.engine.tree.Tree;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Sprites that move on screen are drawn from their poses, and nothing that changes one may go unseen. */
class RoamingTest {
    private static final String DRIFTER = """
            import pite
            class Drifter(pite.Node2D):
                def _physics_process(self, delta):
                    if pite.frame() % 70 < 30:
                        self.position.x += 3
            """;

    private final TestGame game = new TestGame();
    private final RecordingGraphics graphics = new RecordingGraphics();

    RoamingTest() {
        game.with(builder -> builder.resource(Graphics.class, graphics))
                .assets(pack -> pack.image(SQUARE, RecordingGraphics.image(16, 16)))
                .module("res://drifter.py", DRIFTER)
                .add("camera", "Camera2D");
    }

    private static TestNode sprite(TestNode parent, int number) {
        return parent.add("s" + number, "Sprite2D").set("texture", SQUARE).set("modulate", "#%06x".formatted(number));
    }

    private int roaming() {
        return game.game().app().get(Drawing.class).spaces.get(0).roamingCount();
    }

    @Property(tries = 25, seed = "3")
    void afterAnyEditsEachSpriteIsWhereItsTransformSays(@ForAll long seed) {
        new RoamingTest().editAtRandom(new Random(seed));
    }

    private void editAtRandom(Random random) {
        game.fps(50 + random.nextInt(100));
        TestNode outer = game.add("outer", "Node2D").script("res://drifter.py", "Drifter");
        TestNode[] parents = {game.root(), outer, outer.add("inner", "Node2D").at(40, 0)};
        for (int number = 1; number <= 30; number++) {
            TestNode sprite = sprite(parents[number % 3], number).at(number * 9, number * -5);
            if (number % 4 == 0) {
                sprite.script("res://drifter.py", "Drifter");
            }
        }
        Tree tree = game.game().tree();
        int mostRoaming = 0;
        for (int frame = 0; frame < 200; frame++) {
            if (frame % 70 < 35) {
                edit(tree, tree.nodes().get(2 + random.nextInt(tree.size() - 2)), random);
            }
            game.step(1);
            mostRoaming = Math.max(mostRoaming, roaming());
            // Reading transforms changes what the tree reports, so most frames go unchecked.
            if (random.nextInt(5) == 0) {
                assertDrawsTheTree(tree);
            }
        }
        assertThat(mostRoaming).isPositive();
    }

    private void edit(Tree tree, Node node, Random random) {
        switch (random.nextInt(node.isA(Sprites.SPRITE) ? 12 : 5)) {
            case 0 -> node.set(Nodes.ROTATION, random.nextInt(4) * 0.7);
            case 1 -> node.set(Nodes.SCALE, random.nextInt(3) - 0.5, 1);
            case 2 -> node.set(Nodes.VISIBLE, random.nextInt(4) > 0);
            case 3 -> node.resetInterpolation();
            case 5 -> node.set(Nodes.Z_INDEX, random.nextInt(3));
            case 6 -> tree.reparent(node, game.node(random.nextBoolean() ? "inner" : "root"));
            case 7 -> node.set(Nodes.MODULATE, random.nextInt(1 << 20) << 8 | 0xff);
            case 8 -> tree.queueFree(node);
            case 9 -> node.set(Nodes.ACTIVE, !node.bool(Nodes.ACTIVE));
            case 10 -> node.anchorAt(random.nextInt(50), 0);
            default -> node.set(Nodes.POSITION, random.nextInt(-800, 800), random.nextInt(-200, 200));
        }
    }

    private void assertDrawsTheTree(Tree tree) {
        List<Node> expected = tree.nodes().stream()
                .filter(node -> node.isA(Sprites.SPRITE) && isOnScreen(node.drawn()))
                .sorted(Comparator.comparingInt(node -> node.integer(Nodes.Z_INDEX)))
                .toList();
        assertThat(graphics.tints())
                .isEqualTo(
                        expected.stream().map(node -> node.drawn().tint() >>> 8).toList());
        for (int i = 0; i < expected.size(); i++) {
            Transform at = expected.get(i).drawn();
            RecordingGraphics.Quad quad = graphics.quads().get(i);
            assertThat(Math.abs(quad.centerX() - 640 - at.x()) + Math.abs(quad.centerY() - 360 - at.y()))
                    .isLessThan(1.01);
        }
    }

    private static boolean isOnScreen(Transform at) {
        return at.isVisible()
                && Math.abs(at.x()) <= 641 + 8 * (Math.abs(at.a()) + Math.abs(at.c()))
                && Math.abs(at.y()) <= 361 + 8 * (Math.abs(at.b()) + Math.abs(at.d()));
    }

    @Test
    void aSpriteRoamsOnlyWhileItMoves() {
        sprite(game.add("cart", "Node2D").script("res://drifter.py", "Drifter"), 1);
        game.step(10);
        assertThat(roaming()).isOne();

        game.step(50);
        assertThat(roaming()).isZero();
        assertThat(graphics.tints()).containsExactly(1);
    }

    @Test
    void aRoamingSpriteFollowsItsPropertiesAndCanBePicked() {
        sprite(game.root(), 1).script("res://drifter.py", "Drifter");
        game.step(10);
        Node node = game.node("s1");
        node.set(Sprites.LOOK.offset(), 0, 100);
        game.step(3);
        assertThat(graphics.quads().get(0).centerY()).isEqualTo(460);
        assertThat(roaming()).isOne();

        assertThat(game.game().app().get(Drawing.class).pick(node.drawn().x(), 100))
                .containsExactly(node);
        game.step(1);
        assertThat(graphics.tints()).containsExactly(1);
    }
}
