package dev.pitelier.engine.drawing;

import static dev.pitelier.engine.testing.RecordingGraphics.SQUARE;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.sprites.Sprites;
import dev.pitelier.engine.testing.RecordingGraphics;
import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.testing.TestNode;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.engine.tree.Transform;
import dev.pitelier.engine.tree.Tree;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DrawingTest {
    private final TestGame game = new TestGame();
    private final RecordingGraphics graphics = RecordingGraphics.of(game);

    /** A sprite that its tint's blue channel tells from the others. */
    private static TestNode sprite(TestNode parent, int number) {
        return parent.add("s" + number, "Sprite2D").set("texture", SQUARE).set("modulate", "#%06x".formatted(number));
    }

    @Test
    void drawsByLayerThenZIndexThenTreeOrder() {
        sprite(game.add("hud", "CanvasLayer"), 1).set("z_index", -9);
        sprite(game.root(), 2).set("z_index", 1);
        sprite(game.root(), 3);
        sprite(game.root(), 4);
        sprite(game.add("sky", "CanvasLayer").set("layer", -1), 5).set("z_index", 9);
        game.step(1);
        assertThat(graphics.tints()).containsExactly(5, 3, 4, 2, 1);

        game.node("s3").set(Nodes.Z_INDEX, 2);
        game.step(1);
        assertThat(graphics.tints()).containsExactly(5, 4, 2, 3, 1);
    }

    @Test
    void sortsByYWithACharactersPartsKeptTogether() {
        TestNode yard = game.add("yard", "Node2D").set("y_sort", true);
        TestNode hero = yard.add("hero", "Node2D").at(0, 20);
        sprite(hero, 1);
        sprite(hero, 2).at(0, -100);
        TestNode trees = yard.add("trees", "Node2D").set("y_sort", true);
        sprite(trees, 3).at(0, 30);
        sprite(trees, 4).at(0, 10);
        game.step(1);
        assertThat(graphics.tints()).containsExactly(4, 1, 2, 3);

        game.node("hero").set(Nodes.POSITION, 0, 40);
        game.step(1);
        assertThat(graphics.tints()).containsExactly(4, 3, 1, 2);
    }

    @Property(tries = 20, seed = "7")
    void afterAnyEditsItDrawsExactlyWhatIsOnScreenInOrder(@ForAll long seed) {
        TestGame edited = new TestGame();
        RecordingGraphics screen = RecordingGraphics.of(edited);
        edited.add("camera", "Camera2D");
        TestNode group = edited.add("group", "Node2D");
        IntStream.rangeClosed(1, 60).forEach(number -> sprite(number % 2 == 0 ? group : edited.root(), number));
        Random random = new Random(seed);
        Tree tree = edited.game().tree();
        for (int frame = 0; frame < 80; frame++) {
            Node node = tree.nodes().get(1 + random.nextInt(tree.size() - 1));
            boolean isSprite = node.isA(Sprites.SPRITE);
            switch (random.nextInt(isSprite ? 9 : 4)) {
                case 4 -> node.set(Nodes.Z_INDEX, random.nextInt(3));
                case 5 -> node.set(Nodes.VISIBLE, !node.bool(Nodes.VISIBLE));
                case 6 -> tree.reparent(node, edited.node(random.nextBoolean() ? "group" : "root"));
                case 7 -> tree.reorder(node, random.nextInt(30));
                case 8 -> tree.queueFree(node);
                default -> node.set(Nodes.POSITION, 100 * random.nextInt(-9, 9), 100 * random.nextInt(-5, 5));
            }
            edited.step(1);
            Transform eye = edited.node("camera").global();
            List<Integer> expected = tree.nodes().stream()
                    .filter(each -> each.isA(Sprites.SPRITE) && each.global().isVisible())
                    .filter(each -> Math.abs(each.global().x() - eye.x()) < 648
                            && Math.abs(each.global().y() - eye.y()) < 368)
                    .sorted(Comparator.comparingInt(each -> each.integer(Nodes.Z_INDEX)))
                    .map(each -> each.color(Nodes.MODULATE) >>> 8)
                    .toList();
            assertThat(screen.tints()).as("frame %d", frame).isEqualTo(expected);
        }
    }

    @Test
    void tenThousandSpritesFromFiftyImagesShareOneDrawCall() {
        game.assets(pack -> IntStream.range(0, 50)
                .forEach(i -> pack.image("res://" + i + ".png", RecordingGraphics.image(20 + 4 * i, 200 - 3 * i))));
        for (int i = 0; i < 10_000; i++) {
            game.add("s" + i, "Sprite2D").set("texture", "res://" + i * 7 % 50 + ".png");
        }
        game.step(1);
        assertThat(graphics.quads()).hasSize(10_000);
        assertThat(graphics.drawCalls).isEqualTo(1);
    }

    @Test
    void aPainterIsLeftAloneWhileItsNodeIsOffScreenOrUnchanged() {
        List<String> calls = new ArrayList<>();
        game.add("far", "Node2D").at(5000, 0);
        game.game().app().get(Drawing.class).attach(game.node("far"), new Painter() {
            @Override
            public boolean measure(Bounds out) {
                out.setCentered(10, 10);
                return calls.add("measure");
            }

            @Override
            public void paint(Canvas canvas) {
                calls.add("paint");
            }
        });
        game.step(30).node("far").set(Nodes.POSITION, 640, 0);
        game.step(2);
        assertThat(calls).containsExactly("measure", "paint", "paint");
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        TestNode wheel = game.add("wheel", "Node2D").set("y_sort", true);
        IntStream.range(0, 200).forEach(i -> sprite(wheel, i).at(5 * i, i));
        game.add("camera", "Camera2D").set("smoothing", 0.3);
        game.add("sparks", "Particles2D").set("spin", 3.0);
        game.add("dark", "AmbientLight2D");
        game.add("lamp", "PointLight2D");
        sprite(game.add("clouds", "Parallax2D").set("repeat_size", 100, 0).set("autoscroll", 20, 0), 999);
        TestNode menu = game.add("hud", "CanvasLayer").add("menu", "ColumnContainer");
        List.of("Label", "Button", "TextInput")
                .forEach(type -> menu.add(type, type).set("text", "Hello"));
        List.of("Slider", "ProgressBar", "Panel").forEach(type -> menu.add(type, type));
        Node turning = game.mouse(640, 360).node("wheel");
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int turn = 0; turn < 4; turn++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 100; frame++) {
                turning.set(Nodes.ROTATION, frame * 2 * Math.PI / 100);
                game.step(1);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void aMissingImageIsReportedOnceWithoutDrawingAndShowsMagenta() {
        game.add("hero", "Sprite2D").set("texture", "res://sqare.png");
        game.game().frame(1 / 60.0, false);
        assertThat(game.messages()).singleElement().asString().contains("res://sqare.png", "hero", SQUARE);

        game.step(3);
        assertThat(game.messages()).hasSize(1);
        assertThat(graphics.quads()).containsExactly(new RecordingGraphics.Quad(636, 356, 644, 364, 0xff00ff, 255));
    }

    @Test
    void aLightShowsOnlyWhereAnAmbientLightDarkens() {
        game.add("dark", "AmbientLight2D");
        game.add("lamp", "PointLight2D").set("color", "#000007");
        game.step(1);
        assertThat(graphics.tints()).containsExactly(7);
        game.node("dark").set(Nodes.VISIBLE, false);
        game.step(1);
        assertThat(graphics.tints()).isEmpty();
    }

    @Test
    void aChangedImageShowsAtItsNewSize() {
        sprite(game.root(), 1);
        game.step(1)
                .assets(pack -> pack.image(SQUARE, RecordingGraphics.image(600, 40)))
                .reload()
                .step(1);
        assertThat(graphics.quads()).containsExactly(new RecordingGraphics.Quad(340, 340, 940, 380, 1, 255));
    }

    @Test
    void aParallaxLayerLagsBehindTheCameraAndRepeatsAcrossTheScreen() {
        game.add("camera", "Camera2D").at(1000, 0);
        sprite(game.add("hills", "Parallax2D").set("scroll_scale", 0.25, 1).set("repeat_size", 500, 0), 1);
        game.step(1);
        assertThat(graphics.quads()).extracting(RecordingGraphics.Quad::centerX).containsExactly(390.0, 890.0);
    }

    @Test
    void whatATickMovesIsDrawnBetweenTicksOnAFasterScreen() {
        TestGame fast = new TestGame().fps(120).assets(pack -> pack.image(SQUARE, RecordingGraphics.image(16, 16)));
        fast.with(builder -> builder.resource(Graphics.class, graphics));
        sprite(fast.root(), 1).script("""
                class Mover(pite.Sprite2D):
                    def _physics_process(self, delta):
                        self.position.x += 10
                """);
        fast.step(4);
        List<Double> seen = new ArrayList<>();
        for (int frame = 0; frame < 4; frame++) {
            fast.step(1);
            seen.add(graphics.quads().getFirst().centerX() - 640);
        }
        assertThat(seen).containsExactly(15.0, 20.0, 25.0, 30.0);
    }

    @Test
    void drawGivesShapesTheirOwnZIndexAndForgetsThemWhenItStops() {
        sprite(game.root(), 2);
        game.add("pen", "Node2D").at(100, 0).script("""
                class Pen(pite.Node2D):
                    def _draw(self, canvas):
                        self.kept = canvas
                        if pite.frame() == 1:
                            canvas.draw_rect((10, 0), (20, 40), "#000003")
                            canvas.draw_line((0, 0), (9, 0), "#000001", z_index=-1)

                    def _process(self, delta):
                        if pite.frame() == 3:
                            self.kept.draw_circle((0, 0), 5)
                """);
        game.step(1);
        assertThat(graphics.tints()).containsExactly(1, 2, 3);
        assertThat(graphics.quads().getLast()).isEqualTo(new RecordingGraphics.Quad(740, 340, 760, 380, 3, 255));
        game.step(1);
        assertThat(graphics.tints()).containsExactly(2);
        assertThat(game.step(1).messages()).singleElement().asString().contains("only inside _draw");
    }
}
