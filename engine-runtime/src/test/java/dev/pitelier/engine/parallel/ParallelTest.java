package dev.pitelier.engine.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.Playback;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.replay.Replay;
import dev.pitelier.engine.replay.ReplayFormat;
import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.time.Clock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ParallelTest {
    private static final String FILE = "res://work.py";

    private final TestGame game = new TestGame();

    /** Plays a file whose class {@code Main} drives the node {@code main}. */
    private TestGame playing(String source) {
        game.module(FILE, "import pite\n" + source);
        game.add("main", "Node2D").script(FILE, "Main");
        return game;
    }

    private TestGame withExample(int index) throws IOException {
        List<String> examples = Pattern.compile("```python\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs/parallel.md")))
                .results()
                .map(match -> match.group(1))
                .toList();
        return game.module(FILE, examples.get(index));
    }

    @Test
    void theManualsComponentsComputeFibonacciNumbers() throws IOException {
        withExample(0).add("race", "Node").script(FILE, "Race");
        assertThat(game.step(1).console())
                .containsExactly(
                        "fibonacci(22) is 17711",
                        "fibonacci(23) is 28657",
                        "fibonacci(24) is 46368",
                        "fibonacci(25) is 75025");
    }

    @Test
    void theManualsSupplierReplacesTheShopsTable() throws IOException {
        withExample(1).add("van", "Node").component(FILE, "Supplier", Map.of());
        game.add("stall", "Node").component(FILE, "Shop", Map.of());
        assertThat(game.step(3).console()).containsExactly("For sale: {'apple': 3}", "For sale: {'pear': 4}");
    }

    @Test
    void theManualsJobArrivesAfterThreeFrames() throws IOException {
        withExample(2).add("label", "Label").script(FILE, "Counter");
        var text = game.node("label").type().property("text");
        assertThat(game.step(2).node("label").text(text)).isEqualTo("Counting…");
        assertThat(game.step(1).node("label").text(text)).isEqualTo("1229");
    }

    @Test
    void eachComponentHasGlobalsOfItsOwnAndSpeaksInTurn() {
        playing("""
                calls = []
                class Counter(pite.ParallelComponent):
                    number = 0
                    def _ready(self):
                        calls.append(self.number)
                    def _process(self, delta):
                        print(calls)
                class Main(pite.Node2D):
                    def _ready(self):
                        for number in range(40):
                            self.add_component(Counter(number=number))
                """);
        assertThat(game.step(1).console())
                .hasSize(40)
                .startsWith("[0]", "[1]", "[2]")
                .endsWith("[38]", "[39]");
    }

    @Test
    void aComponentReadsItsNodeAndActsThroughCommands() {
        playing("""
                class Mover(pite.ParallelComponent):
                    moved = pite.signal(float)
                    friend = None
                    def _physics_process(self, delta):
                        self.node.position.x += 1
                        self.node.position += (0, 2)
                        self.moved.emit(self.node.position.x)
                        if self.node.position.x == 12:
                            self.node.hear(self.friend, loud=True)
                            self.friend.queue_free()
                            self.node.queue_free()
                    def _exit_tree(self):
                        print("exit")
                class Main(pite.Node2D):
                    def _ready(self):
                        self.position = (10, 0)
                        mover = self.add_component(Mover(friend=self.add_child(pite.Node2D())))
                        mover.moved.connect(print)
                        try:
                            mover.friend
                        except AttributeError as error:
                            print(str(error)[:30])
                    def hear(self, friend, loud):
                        print(friend is self.get_children()[0], loud, self.position.y)
                """);
        assertThat(game.step(5).console())
                .containsExactly("This Mover lives on a worker, ", "11.0", "12.0", "True True 4.0", "exit");
    }

    @Test
    void copiesKeepTheirKindsCyclesAndSharedParts() {
        playing("""
                import collections, dataclasses, enum, random
                class Mood(enum.Enum):
                    CALM = 1
                @dataclasses.dataclass(frozen=True, slots=True)
                class Cell:
                    x: int
                Pair = collections.namedtuple("Pair", "a b")
                class Link:
                    def __init__(self, after):
                        self.after = after
                def kinds():
                    return [None, True, -0.0, 2**40, -(2**90), "é😀", b"x", bytearray(b"y"), range(3), pite.Vec2(1, 2),
                        {1, 2}, frozenset({Cell(1)}), {Cell(2): (1, [2])}, Mood.CALM, Pair(1, 2), collections.deque([1], 3),
                        collections.defaultdict(list, a=[1]), collections.Counter("aab"), collections.OrderedDict(z=1)]
                class Keeper(pite.ParallelComponent):
                    level, rules, done = 7, [lambda: 1], pite.signal()
                    def _ready(self):
                        self.kinds, self.dice, self.ticks, self.spare = kinds(), random.Random(5), 0, 0
                        self.ring = ([],)
                        self.ring[0].append(self.ring)
                        self.chain = None
                        for _ in range(3000):
                            self.chain = Link(self.chain)
                        self.me, self.home = self, self.node
                    def _physics_process(self, delta):
                        self.ticks += 1
                class Main(pite.Node2D):
                    async def _ready(self):
                        keeper = pite.proxy(self.add_component(Keeper))
                        data = await keeper.get()
                        print(repr(data.kinds) == repr(kinds()), data.dice.random() == random.Random(5).random())
                        print(data.ring[0][0] is data.ring, data.me == keeper, data.home is self, data.level)
                        await pite.wait(0.1)
                        data.alias = data.ring[0]
                        del data.spare
                        keeper.wb()
                        again = await keeper.get()
                        print(again.alias is again.ring[0], again.ticks > data.ticks + 4, hasattr(again, "spare"))
                """);
        assertThat(game.step(12).console()).containsExactly("True True", "True True True 7", "True True False");
    }

    @Test
    void whatCannotTravelIsNamed() {
        playing("""
                class Shop(pite.ParallelComponent):
                    def _ready(self):
                        self.rules = {"tax": [lambda: 1]}
                class Main(pite.Node2D):
                    async def _ready(self):
                        self.add_component(Shop)
                        for key in ("main", "nobody"):
                            try:
                                await pite.proxy(key).get()
                            except (TypeError, KeyError) as error:
                                print(error.args[0].split(":")[0])
                """);
        assertThat(game.step(3).console())
                .containsExactly(
                        "Shop.rules['tax'][0] cannot travel between the game and a worker",
                        "No parallel component has the key 'nobody'.");
    }

    @Test
    void aFailureParksOneComponentUntilItsScriptIsMended() {
        String source = """
                class Part(pite.ParallelComponent):
                    fault = ""
                    ticks = 0
                    def _physics_process(self, delta):
                        self.ticks += 1
                        if self.fault == "raise": 1 / 0
                        while self.fault == "loop": pass
                        if self.fault == "command": self.node.rotation = "left"
                        if self.fault == "game": pite.spawn("res://a.ptscn")
                        print(self.key, self.ticks)
                class Main(pite.Node2D):
                    def _ready(self):
                        for fault in ("raise", "loop", "command", "game", ""):
                            self.add_component(Part(fault=fault))
                """;
        playing(source).option("scripts.loop_budget", 0.05);
        assertThat(game.step(2).printed()).containsExactly("main:5 1", "main:5 2");
        assertThat(game.messages())
                .satisfiesExactly(
                        message -> assertThat(message).startsWith("res://work.py:7: ZeroDivisionError"),
                        message -> assertThat(message).startsWith("res://work.py:8: LoopBudgetExceeded"),
                        message -> assertThat(message).contains("rotation must be", "in a command from Part"),
                        message -> assertThat(message).contains("work.py:10", "pite.spawn cannot be used on a worker"));
        assertThat(game.problems().getFirst().traceback()).contains("in _physics_process");

        game.printed().clear();
        game.module(FILE, "import pite\n" + source.replace("self.fault ==", "None =="))
                .reload();
        assertThat(game.step(1).printed()).containsExactly("main 2", "main:2 2", "main:3 2", "main:4 2", "main:5 3");
    }

    @Test
    void aWaitOnAWorkerStandsStillWhileItsNodeIsPaused() {
        playing("""
                class Alarm(pite.ParallelComponent):
                    async def _ready(self):
                        await pite.wait(0.5)
                        print(round(pite.time(), 1))
                class Main(pite.Node2D):
                    process_mode = "always"
                    async def _ready(self):
                        self.add_child(pite.Node(process_mode="pausable")).add_component(Alarm)
                        pite.set_paused(True)
                        await pite.wait(1)
                        pite.set_paused(False)
                """);
        assertThat(game.step(80).console()).isEmpty();
        assertThat(game.step(20).console()).hasSize(1);
    }

    @Test
    void aKeyIsFreeAgainInTheNextSceneAndCannotBeTakenTwice() {
        playing("""
                class Keeper(pite.ParallelComponent):
                    key = "keeper"
                    def _ready(self):
                        print("in", self.node.name)
                    def _exit_tree(self):
                        print("out", self.node.name)
                class Main(pite.Node2D):
                    def _ready(self):
                        self.add_component(Keeper)
                        self.add_component(Keeper)
                    def _process(self, delta):
                        pite.change_scene("res://scenes/next.ptscn")
                """);
        game.scene("next").add("next", "Node").component(FILE, "Keeper", Map.of());
        assertThat(game.step(3).printed()).containsExactly("in Main", "out Main", "in Next");
        assertThat(game.messages()).singleElement().asString().contains("Another parallel component has the key");
    }

    @Test
    void aJobsExceptionReachesWhoeverAwaitsIt() {
        playing("""
                class NoPath(Exception):
                    pass
                def search(goal):
                    while goal is None: pass
                    raise NoPath(goal)
                class Main(pite.Node2D):
                    async def _ready(self):
                        for goal in ((1, 2), None):
                            try:
                                await pite.background(search, goal)
                            except (NoPath, RuntimeError) as error:
                                print(repr(error)[:32], "in search" in error.__notes__[0])
                """).option("scripts.loop_budget", 0.02);
        assertThat(game.step(8).console())
                .containsExactly("NoPath((1, 2)) True", "RuntimeError('LoopBudgetExceeded True");
    }

    /** Workers that cannot block, and whose jobs take as long as a seed says. */
    private static final class Tardy implements Workers {
        private final OneThread thread = new OneThread();
        private final Random luck;

        Tardy(long seed) {
            luck = new Random(seed);
        }

        @Override
        public void send(int lane, Pack code, byte[] message) {
            thread.send(lane, code, message);
        }

        @Override
        public byte[] receive(int lane) {
            return luck.nextBoolean() ? thread.receive(lane) : null;
        }

        @Override
        public boolean isLive() {
            return true;
        }

        @Override
        public boolean hasAnswered(int lane) {
            return luck.nextInt(5) == 0;
        }
    }

    @Test
    void aReplayBringsEachJobInTheFrameThatItCameIn() {
        playing("""
                import random
                def roll():
                    return random.random()
                class Drift(pite.ParallelComponent):
                    def _process(self, delta):
                        self.node.position.x += random.random()
                class Main(pite.Node2D):
                    async def _ready(self):
                        self.add_component(Drift)
                        self.rolls = []
                        while True:
                            self.rolls.append((await pite.background(roll), pite.frame()))
                """).with(builder -> builder.record().resource(Workers.class, new Tardy(1)));
        Game live = game.game();
        while (live.frames() < 40 || live.isWaiting()) {
            live.frame(Clock.TICK);
        }
        assertThat(game.console()).isEmpty();
        Replay replay = ReplayFormat.read(ReplayFormat.write(live.recording()));
        assertThat(replay.steps()).filteredOn(Replay.Arrived.class::isInstance).hasSizeGreaterThan(2);

        Playback playback =
                Game.builder(game.pack()).resource(Workers.class, new Tardy(2)).replay(replay);
        while (playback.nextFrame(false)) {
            assertThat(playback.game().frames()).isLessThanOrEqualTo(40);
        }
        assertThat(playback.game().stateHash()).isEqualTo(live.stateHash());
    }
}
