package dev.pitelier.engine.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.testing.TestGame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** From the second on, a lane's components share one load of their modules. None of them may be able to tell. */
class OwnModulesTest {
    private static final String FILE = "res://work.py";
    private static final int COUNT = 4 * Lanes.COUNT;

    private static final String MAIN = """
            class Main(pite.Node2D):
                def _ready(self):
                    for number in range(%d):
                        self.add_component(Work(number=number))
            """.formatted(COUNT);

    private final TestGame game = new TestGame();

    private TestGame playing(String source) {
        game.module(FILE, "import pite\n" + source + MAIN);
        game.add("main", "Node2D").script(FILE, "Main");
        return game;
    }

    /** The lines of one frame, one for each component. */
    private List<String> frame() {
        game.printed().clear();
        List<String> lines = List.copyOf(game.step(1).printed());
        assertThat(game.messages()).isEmpty();
        assertThat(lines).hasSize(COUNT);
        return lines;
    }

    @Test
    void whatOneComponentChangesInItsModulesNoOtherSees() {
        game.module("res://helper.py", "level = 0\n").module("res://late.py", "seen = []\n");
        playing("""
                import dataclasses, enum, helper
                from collections import namedtuple
                from random import random
                count, spare, items, table, kinds = 0, 1, [0], {"a": [1]}, {8, 0}
                Pair = namedtuple("Pair", "a b")
                pair = Pair([], 2)
                class Mood(enum.Enum):
                    CALM = 1
                @dataclasses.dataclass
                class Rules:
                    speed: int = 1
                rules = Rules()
                def counter():
                    total = 0
                    def bump():
                        nonlocal total
                        total += 1
                        return total
                    return bump
                bump = counter()
                def remember(notes=[]):
                    notes.append(0)
                    return len(notes)
                class Work(pite.ParallelComponent):
                    number: int = pite.export(0)
                    done = pite.signal()
                    made, home = 0, pite.Vec2()
                    def _ready(self):
                        self.items = items
                    def _process(self, delta):
                        global count, spare, fresh
                        if self.number % 3:
                            import late
                            count += 1
                            helper.level += 1
                            fresh = globals().get("fresh", 0) + 1
                            globals().pop("spare", None)
                            for changed in (self.items, table["a"], pair.a, late.seen):
                                changed.append(len(changed))
                            table[count] = Mood.CALM.note = bump.calls = len(late.seen)
                            kinds.add(count)
                            rules.speed *= 2
                            Work.made += 1
                            Work.extra = lambda self: bump() + remember()
                            self.home.x += self.extra()
                        print(id(Work), count, helper.level, globals().get("fresh"), globals().get("spare"), items, table, kinds,
                            pair, rules, self.made, self.home.x, hasattr(self, "extra"), vars(bump), hasattr(Mood.CALM, "note"))
                """);
        game.step(1);
        List<String> lines = frame();
        for (int number = 0; number < COUNT; number++) {
            assertThat(lines.get(number).split(" ", 2)[1])
                    .isEqualTo(
                            number % 3 == 0
                                    ? "0 0 None 1 [0] {'a': [1]} {8, 0} Pair(a=[], b=2) Rules(speed=1) 0 0.0 False {} False"
                                    : "2 2 2 None [0, 1, 2] {'a': [1, 1, 2], 1: 1, 2: 2} {8, 0, 2, 1} Pair(a=[0, 1], b=2)"
                                            + " Rules(speed=4) 2 6.0 True {'calls': 2} True");
        }
        assertThat(classOf(lines, 2)).as("they do share the load").isEqualTo(classOf(lines, 3));
    }

    private static String classOf(List<String> lines, int placeInLane) {
        return lines.get(placeInLane * Lanes.COUNT).split(" ", 2)[0];
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "import random; luck = random.random()",
                "import random; random.seed(1)",
                "born = pite.time()",
                "born = pite.frame()",
                "print(end=' ')",
                "numbers = iter(range(9))",
                "def rename(): rename.__name__ = 'x'",
                "table = list(range(5000))"
            })
    void aLoadThatCannotStandForAnotherIsNotShared(String line) {
        playing(line + """

                class Work(pite.ParallelComponent):
                    number = 0
                    def _process(self, delta):
                        print(id(Work))
                """).step(1);
        List<String> lines = frame();
        assertThat(classOf(lines, 2)).isNotEqualTo(classOf(lines, 3));
    }

    @Test
    void afterAHotReloadEachKeepsWhatItHeldOfItsOldModules() {
        String source = """
                class Notes:
                    def tell(self): return "old"
                log, notes, ticks = [], Notes(), 0
                class Work(pite.ParallelComponent):
                    number = 0
                    async def _ready(self):
                        global ticks
                        self.log, self.notes, self.ticks = (log, notes, 0) if self.number % 3 else ([], Notes(), 0)
                        while self.number % 5 == 0:
                            ticks += 1
                            self.ticks = ticks
                            await pite.wait(0)
                    def _process(self, delta):
                        self.log.append(0)
                        print(len(self.log), len(log), isinstance(self.notes, Notes), self.notes.tell(), self.ticks)
                """;
        playing(source).step(2);
        for (String word : List.of("new", "newer")) {
            game.module(FILE, "import pite\n" + source.replace("old", word) + MAIN)
                    .reload();
            game.step(1);
        }
        List<String> lines = frame();
        String waiting = lines.getFirst();
        assertThat(waiting).startsWith("5 0 True newer ").doesNotEndWith(" 0");
        for (int number = 0; number < COUNT; number++) {
            assertThat(lines.get(number)).isEqualTo(number % 5 == 0 ? waiting : "5 0 True newer 0");
        }
    }

    @Test
    void aComponentThatTakesAnothersSeatStartsClean() {
        game.module(FILE, """
                import pite
                calls = []
                class Work(pite.ParallelComponent):
                    def _ready(self):
                        calls.append(0)
                        print(len(calls), self.node.rotation == pite.frame() % 2)
                        self.node.queue_free()
                class Main(pite.Node2D):
                    def _physics_process(self, delta):
                        for _ in range(COUNT):
                            self.add_child(pite.Node2D(rotation=pite.frame() % 2)).add_component(Work)
                """.replace("COUNT", "" + COUNT));
        game.add("main", "Node2D").script(FILE, "Main");
        for (int i = 0; i < 5; i++) {
            assertThat(frame()).containsOnly("1 True");
        }
    }
}
