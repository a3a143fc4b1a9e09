package dev.pitelier.engine.debugging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.console.ConsoleSink;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.vm.interpreter.Tracer.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class DebuggerTest {
    private static final String LOCALS = "0\nlocals";

    /** A breakpoint on each line that says so. */
    private static final Breakpoints MARKED = (file, source) -> {
        List<String> lines = source.lines().toList();
        byte[] marked = new byte[lines.size() + 1];
        for (int i = 0; i < lines.size(); i++) {
            marked[i + 1] = (byte) (lines.get(i).endsWith("# stop") ? 1 : 0);
        }
        return marked;
    };

    private final List<String> printed = new ArrayList<>();
    private Game game;
    private Debugger debugger;

    private void start(String script) {
        TestGame described = new TestGame();
        described.add("hero", "Node2D").at(10, 20).script(script);
        printed.clear();
        game = Game.builder(described.pack())
                .console(new ConsoleSink() {
                    @Override
                    public void line(String text) {
                        printed.add(text);
                    }
                })
                .build();
        debugger = new Debugger(game);
    }

    private FrameRecord play() {
        debugger.beginFrame();
        game.frame(1.0 / 60);
        return debugger.endFrame();
    }

    private FrameRecord play(int from, String... watched) {
        debugger.setBreakpoints(MARKED);
        debugger.focus(new Focus(from, from, Goal.FIRST_BREAKPOINT, List.of(watched)));
        return play();
    }

    private static Map<String, String> values(FrameRecord record, int step, String path) {
        return record.variables(step, path).stream().collect(Collectors.toMap(Variable::name, Variable::text));
    }

    private static String sourceAt(FrameRecord record, int step) {
        Step.Call call = record.step(step).calls.getFirst();
        return call.routine.module.sourceLine(call.line).strip();
    }

    @Test
    void eachStepShowsMutableValuesAsTheyWereThen() {
        start("""
                class Hero(pite.Node2D):
                    lives = 3
                    def _ready(self):
                        bag = {"keys": []}  # stop
                        bag["keys"].append("red")
                        self.position.x = 99
                        self.lives -= 1
                        bag["keys"].clear()
                """);
        debugger.setBreakpoints(MARKED);
        FrameRecord record = play();
        int first = record.found();

        assertThat(record.from()).isEqualTo(first);
        assertThat(values(record, first, LOCALS)).isEqualTo(Map.of("self", "<Node2D \"hero\">"));
        assertThat(values(record, first + 1, LOCALS)).containsEntry("bag", "{'keys': []}");
        assertThat(values(record, first + 2, LOCALS)).containsEntry("bag", "{'keys': ['red']}");
        assertThat(values(record, first + 2, LOCALS + "\nself"))
                .containsEntry("position", "Vec2(10, 20)")
                .containsEntry("lives", "3");
        assertThat(values(record, first + 4, LOCALS + "\nself"))
                .containsEntry("position", "Vec2(99, 20)")
                .containsEntry("lives", "2");
        assertThat(record.step(first + 5).event).isEqualTo(Event.RETURN);
        assertThat(values(record, first + 5, LOCALS)).containsEntry("bag", "{'keys': []}");
        assertThat(play()).isNull();
    }

    @Test
    void aFailureInAHandlerIsPlacedWhereItWasRaisedAndOneThatIsCaughtIsNone() {
        String script = """
                class Hero(pite.Node2D):
                    hit = pite.signal()
                    def _ready(self):
                        self.hit.connect(self.on_hit)
                    def on_hit(self):
                        armour = 0
                        return 1 / armour
                    def _process(self, delta):
                        try:
                            {}[1]
                        except KeyError:
                            self.hit.emit()
                """;
        start(script);
        FrameRecord untraced = play();
        assertThat(untraced.isTraced()).isFalse();
        assertThat(untraced.failures()).hasSize(1);

        start(script);
        FrameRecord record = play(0);
        assertThat(record.failures()).hasSize(1);
        int step = record.failures().getFirst().step();
        assertThat(sourceAt(record, step)).isEqualTo("return 1 / armour");
        assertThat(record.step(step).calls.stream().map(call -> call.routine.code.name()))
                .containsExactly("on_hit", "_process");
        assertThat(values(record, step, LOCALS))
                .containsEntry("armour", "0")
                .containsEntry("(raised)", "ZeroDivisionError('division by zero')");
        assertThat(sourceAt(record, record.find(new Goal(step, true, 1), MARKED)))
                .isEqualTo("self.hit.emit()");
        assertThat(sourceAt(record, record.find(new Goal(step, true, Goal.NEXT_HOOK), MARKED)))
                .isEqualTo("{}[1]");
    }

    @Test
    void aLoopOfAMillionStepsKeepsABoundedRecordOfAnyPart() {
        String script = """
                class Hero(pite.Node2D):
                    def _process(self, delta):
                        total = 0
                        for i in range(500_000):
                            total += i  # stop
                """;
        start(script);
        debugger.setBreakpoints(MARKED);
        FrameRecord record = play();
        assertThat(record.count()).isGreaterThan(1_000_000);
        assertThat(record.end() - record.from()).isEqualTo(FrameRecord.MAX_STEPS);

        start(script);
        assertThat(values(play(record.lastBreakpoint()), record.lastBreakpoint(), LOCALS))
                .containsEntry("i", "499999");
    }

    @Test
    void hugeAndCyclicValuesOpenAPageAtATime() {
        String script = """
                class Hero(pite.Node2D):
                    def _ready(self):
                        huge = {i: str(i) for i in range(200_000)}
                        ring = [1]
                        ring.append(ring)
                        text = "x" * 10_000_000
                        huge[150_101] = "new"  # stop
                """;
        String page = LOCALS + "\nhuge\n#15\n#1";
        start(script);
        FrameRecord record = play(0);
        int stop = record.found();
        Map<String, String> locals = values(record, stop, LOCALS);
        assertThat(locals).containsEntry("huge", "<dict of 200000 items>").containsEntry("ring", "[1, [1, [1, […]]]]");
        assertThat(locals.get("text")).hasSizeLessThan(2000);
        assertThat(values(record, stop, LOCALS + "\nring" + "\n#1".repeat(500))).containsEntry("0", "1");
        assertThat(values(record, stop, LOCALS + "\nhuge")).hasSize(20).containsKey("150000 … 159999");
        assertThat(record.variables(stop, page)).isNull();

        start(script);
        FrameRecord watched = play(stop, page);
        assertThat(values(watched, stop, page)).hasSize(100).containsEntry("150101", "'150101'");
        assertThat(values(watched, stop + 1, page)).containsEntry("150101", "'new'");
    }

    @Test
    void showingValuesRunsNoScriptAndChangesNothing() {
        String script = """
                import collections, enum, random
                class Mood(enum.IntEnum):
                    CALM = 1
                class Sly(list):
                    def __repr__(self): print("repr"); return ""
                    def __len__(self): print("len"); return 0
                    def __iter__(self): print("iter"); return iter(())
                    def __getattr__(self, name): print("getattr")
                class Lazy:
                    @property
                    def price(self): print("property")
                class Hero(pite.Node2D):
                    root = pite.node("/root")
                    def _process(self, delta):
                        things = [Sly([1]), Lazy(), Mood.CALM, (i for i in "ab"), collections.deque("a"), {2}, self]
                        print(id(object()), next(things[3]), random.random())  # stop
                """;
        start(script);
        play();
        play();
        List<String> unwatched = List.copyOf(printed);
        String state = game.stateHash();

        start(script);
        for (int frame = 0; frame < 2; frame++) {
            FrameRecord record = play(0);
            assertThat(values(record, record.found(), LOCALS))
                    .containsEntry(
                            "things", "[Sly[1], Lazy(), Mood.CALM, <generator>, deque('a'), {2}, <Node2D \"hero\">]");
            for (int step = record.from(); step < record.end(); step++) {
                openAll(record, step, LOCALS, 3);
                openAll(record, step, "0\nglobals", 3);
            }
        }
        assertThat(printed).isEqualTo(unwatched);
        assertThat(game.stateHash()).isEqualTo(state);
    }

    private static void openAll(FrameRecord record, int step, String path, int depth) {
        List<Variable> variables = depth == 0 ? null : record.variables(step, path);
        for (Variable variable : variables == null ? List.<Variable>of() : variables) {
            openAll(record, step, path + "\n" + variable.id(), depth - 1);
        }
    }

    @Test
    void aProfileCountsCallsAndGivesTimeToTheLineThatSpentIt() {
        start("""
                def slow():
                    print("tick")
                class Hero(pite.Node2D):
                    def _process(self, delta):
                        for i in range(3):
                            slow()
                        print("tick")
                """);
        // Each printed line takes a millisecond.
        Profile profile = debugger.profile(printed::size);
        game.frame(1.0 / 60);
        printed.add("between two frames");
        game.frame(1.0 / 60);

        Map<String, Profile.Function> functions =
                profile.functions().stream().collect(Collectors.toMap(each -> each.routine.code.name(), each -> each));
        Profile.Function slow = functions.get("slow");
        Profile.Function process = functions.get("_process");
        assertThat(List.of(slow.calls, slow.ownTime, slow.totalTime)).containsExactly(6.0, 6.0, 6.0);
        assertThat(List.of(process.calls, process.ownTime, process.totalTime)).containsExactly(2.0, 2.0, 8.0);
        assertThat(process.lineTimes).containsExactly(0, 0, 0, 2);
        assertThat(process.lineRuns).containsExactly(0, 8, 6, 2);
    }
}
