package dev.pitelier.engine.streaming;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.drawing.Drawing;
import dev.pitelier.engine.testing.RecordingGraphics;
import dev.pitelier.engine.testing.TestWorld;
import dev.pitelier.engine.tree.Nodes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StreamingTest {
    private static final String REPORTING = """
            def generate(chunk):
                print(chunk.cols[0] // 16, chunk.rows[0] // 16)
            """;

    @Test
    void chunksLoadAroundTheCameraAndUnloadBehindIt() {
        assertThat(new TestWorld(TestWorld.FLAT, 2, -1, 0, 0).plays("""
                        here = set()
                        self.chunk_loaded.connect(lambda col, row: here.add((col, row)))
                        self.chunk_unloaded.connect(lambda col, row: here.remove((col, row)))
                        print(self.is_loaded(0, 0), self.get_cell(0, 0))
                        await self.go(0, 0)
                        print(self.get_cell(0, 0), self.get_cell(0, -1), self.get_cell(2, -1, "ground"), len(here), min(here))
                        await self.go(-1600, 0)
                        print(self.is_loaded(0, 0), self.get_cell(-1600, 5), len(here))
                        """).console(2))
                .containsExactly("False None", "dirt None brick 36 (-48, -48)", "False dirt 36");
    }

    @Test
    void theNearestChunksComeFirstAndThoseLeftBehindAreNeverGenerated() {
        TestWorld world = new TestWorld(REPORTING);
        world.map.set("margin", 8);
        world.game.step(4).node("camera").set(Nodes.POSITION, 100 * 256, 0);
        List<String> generated = world.console(2);

        assertThat(generated.subList(0, 4)).containsExactlyInAnyOrder("-1 -1", "0 -1", "-1 0", "0 0");
        assertThat(generated.subList(16, 20)).containsExactlyInAnyOrder("99 -1", "100 -1", "99 0", "100 0");
        assertThat(generated)
                .as("the four orders that were under way, and 18 by 18")
                .hasSize(16 + 18 * 18);
    }

    @Test
    void aChunkIsTheSameWheneverItIsGeneratedAndAnotherSeedChangesIt() {
        assertThat(new TestWorld("""
                        import random
                        def generate(chunk):
                            for col in chunk.cols:
                                chunk.set_cell(col, chunk.rows[0], random.choice(["dirt", "brick"]))
                        """).plays("""
                        def row(start):
                            return [self.get_cell(start + col, 0) for col in range(16)]
                        await self.go(0, 0)
                        first = row(0)
                        await self.go(900, 0)
                        await self.go(30, 20)
                        print(row(0) == first, row(16) == first)
                        self.seed = 5
                        await self.go(0, 0)
                        print(row(0) == first, None in row(0))
                        """).console(3)).containsExactly("True False", "False False");
    }

    @Test
    void lightCrossesEdgesIsDimmedByRockAndGoesOut() {
        assertThat(new TestWorld(TestWorld.FLAT).plays("""
                        await self.go(0, 0)
                        self.set_light(15, -8, "#ff8000")
                        across = [self.get_light(15 + step, -8) for step in range(17)]
                        print(across == [self.get_light(15 - step, -8) for step in range(17)], across[0], across[14] > 0, across[15])
                        print(across == sorted(across, reverse=True), self.get_light(15, -17) == across[9])
                        for row in range(-30, 0):
                            self.set_cell(16, row, "brick")
                        print(0 < self.get_light(18, -8) < across[3] * 0.8)
                        self.set_light(15, -8, None)
                        print(self.get_light(16, -8))
                        """).console(1))
                .containsExactly("True 1.0 True 0.0", "True True", "True", "0.0");
    }

    @Test
    void theLightIsWhatSpreadingItOverTheWholeMapWouldGive() {
        assertThat(new TestWorld("""
                        import random
                        def generate(chunk):
                            for col in chunk.cols:
                                for row in chunk.rows:
                                    if random.random() < (0.3 if chunk.rows[0] < 0 else 0.02):
                                        chunk.set_cell(col, row, "dirt")
                        """).plays("""
                        import random
                        await self.go(0, 0)
                        inside = range(-20, 20)
                        lamps = {(random.choice(inside), random.choice(inside)): [random.choice((0, 90, 200, 255))
                            for _ in range(3)] for _ in range(14)}
                        for (col, row), color in lamps.items():
                            self.set_light(col, row, color)
                        best = {}
                        for channel in range(3):
                            lit = {cell: color[channel] for cell, color in lamps.items()}
                            queue = list(lit)
                            for col, row in queue:
                                steps = ((170, 10), (143, 14)) if self.get_cell(col, row) else ((235, 8), (227, 11))
                                for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)):
                                    kept, lost = steps[abs(dx * dy)]
                                    level, cell = (lit[col, row] * kept >> 8) - lost, (col + dx, row + dy)
                                    if level > lit.get(cell, 0):
                                        lit[cell] = level
                                        queue.append(cell)
                            best |= {cell: level for cell, level in lit.items() if level > best.get(cell, 0)}
                        cells = [(col, row) for col in range(-32, 32) for row in range(-32, 32)]
                        print(len(best) > 1000, [c for c in cells if round(self.get_light(*c) * 255) != best.get(c, 0)])
                        """).console(1)).containsExactly("True []");
    }

    @Test
    void bodiesWaitForGroundThatHasNotLoadedAndRestExactlyAMillionTilesOut() {
        TestWorld world = new TestWorld(TestWorld.FLAT).plays("""
                walker, crate = self.get_node("/walker"), self.get_node("/crate")
                await pite.wait(1)
                print(walker.position.y, crate.position.y, walker.velocity.y < 20)
                self.keep_loaded(walker)
                await pite.wait(2)
                print(walker.is_on_floor, round(walker.position.y, 1), round(crate.position.y), walker.position.x)
                self.keep_loaded(walker, False)
                await pite.wait(2)
                print(self.is_loaded(1_000_000, 0), round(walker.position.y, 1), round(crate.position.y))
                """);
        world.game
                .add("walker", "CharacterBody2D")
                .at(16_000_000.125, -100)
                .script("""
                class Walker(pite.CharacterBody2D):
                    def _physics_process(self, delta):
                        self.velocity.y += 1000 * delta
                        self.move_and_slide()
                """)
                .add("feet", "CollisionShape2D")
                .set("size", 16, 16);
        world.game
                .add("crate", "RigidBody2D")
                .at(16_000_100, -100)
                .add("box", "CollisionShape2D")
                .set("size", 16, 16);

        assertThat(world.console(6))
                .containsExactly("-100.0 -100.0 True", "True -8.0 -8 16000000.125", "False -8.0 -8");
    }

    @Test
    void aGeneratorThatRaisesLeavesMarkedEmptyChunksAndOneMessageUntilItIsMended() {
        TestWorld world = new TestWorld("""
                def generate(chunk):
                    chunk.set_cell(chunk.cols[0], chunk.rows[0], "dirt")
                    if chunk.cols[0] >= 0:
                        raise KeyError(chunk.rows[0])
                """).plays("""
                await self.go(0, 0)
                print(self.is_loaded(0, 0), self.get_cell(0, 0), self.get_cell(-16, 0))
                self.set_cell(1, 1, "brick")
                await pite.wait(1.5)
                print(self.get_cell(0, 0), self.get_cell(1, 1))
                """);
        RecordingGraphics graphics = RecordingGraphics.of(world.game);

        assertThat(world.game.step(60).messages())
                .singleElement()
                .asString()
                .startsWith("res://terrain.py:5: KeyError");
        assertThat(graphics.tints())
                .filteredOn(tint -> tint == 0xff00ff)
                .as("a cross on each")
                .hasSize(4);

        world.generator(TestWorld.FLAT).game.reload().step(70);
        assertThat(world.game.printed()).containsExactly("True None dirt", "dirt brick");
        assertThat(graphics.tints()).doesNotContain(0xff00ff);
    }

    @Test
    void aGeneratorsMistakesAreExplained() {
        Map.of(
                        "def make(chunk): pass", "must define a function: def generate(chunk)",
                        "def generate(chunk): chunk.set_cell(0, 0, 'drit')", "Did you mean \"dirt\"?",
                        "def generate(chunk): chunk.set_cell(0, 0, 'dirt', 'sky')", "are: ground, decor.",
                        "def generate(chunk): chunk.set_light(0, 0, 15)", "A light is a colour",
                        "def generate(chunk): pite.play('boom.wav')", "A generator cannot use pite.play",
                        "async def generate(chunk): pass", "must be a plain function")
                .forEach((source, message) -> assertThat(
                                new TestWorld(source + "\n").game.step(30).messages())
                        .singleElement()
                        .asString()
                        .contains("res://terrain.py", message));
    }

    @Test
    void anEndlessGeneratorIsStoppedOnceInEachLane() {
        TestWorld world = new TestWorld("""
                def generate(chunk):
                    print("started")
                    while True:
                        bytes(10_000_000)
                """).plays("await self.go(0, 0)\nprint(self.is_loaded(40, 40))");
        assertThat(world.game.step(40).printed()).containsExactly("started", "started", "started", "started", "True");
        assertThat(world.game.problems()).hasSize(1);
    }

    @Test
    void whatIsDrawnIsTheSameAMillionTilesOut() {
        List<List<RecordingGraphics.Quad>> pictures = new ArrayList<>();
        for (double x : new double[] {0.3, 16_000_000.3}) {
            TestWorld world = new TestWorld(TestWorld.FLAT);
            world.camera.at(x, 0);
            RecordingGraphics graphics = RecordingGraphics.of(world.game);
            world.console(1);
            pictures.add(graphics.quads());
        }
        assertThat(pictures.getFirst()).hasSize(2 * 256).isEqualTo(pictures.getLast());
    }

    @Test
    void solidCellsMergeIntoFewRectangles() {
        TestWorld world = new TestWorld(TestWorld.FLAT);
        RecordingGraphics graphics = RecordingGraphics.of(world.game);
        world.console(1);
        int tiles = graphics.quads().size();
        world.game.game().app().get(Drawing.class).showColliders(true);
        world.game.step(1);
        assertThat(graphics.quads().size() - tiles)
                .as("the outline of one box for each of two chunks")
                .isBetween(8, 12);
    }

    @Test
    void theManualsExampleGeneratesAndDigs() throws IOException {
        String[] blocks = Files.readString(Path.of("../docs/worlds.md")).split("```(python\\R)?", -1);
        TestWorld world = new TestWorld(blocks[1]);
        world.map.script(blocks[3] + """

                    def _process(self, delta):
                        if pite.frame() == 30:
                            print(self.get_cell(0, 20), self.get_light(0, -20))
                            self.dig(self.map_to_world(0, 20))
                            print(self.get_cell(0, 20), self.get_light(0, 20))
                """);
        assertThat(world.console(1)).containsExactly("dirt 1.0", "torch 1.0");
    }
}
