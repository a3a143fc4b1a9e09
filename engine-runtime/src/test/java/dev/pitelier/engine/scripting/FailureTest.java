package dev.pitelier.engine.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.testing.TestGame;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FailureTest {
    private final TestGame game = new TestGame().option("scripts.loop_budget", 0.01);

    private void addWitness() {
        game.add("witness", "Node").script("""
                class Witness(pite.Node):
                    def _process(self, delta):
                        print("alive")
                """);
    }

    @Test
    void anExceptionParksOnlyItsNode() {
        game.add("bad", "Node").script("""
                class Bad(pite.Node):
                    def _physics_process(self, delta):
                        print("tick")
                    def _process(self, delta):
                        1 / 0
                """);
        addWitness();

        assertThat(game.step(3).printed()).containsExactly("tick", "alive", "alive", "alive");
        assertThat(game.messages())
                .containsExactly("res://scripts/bad.py:6: ZeroDivisionError: division by zero (node \"bad\")");
        assertThat(game.problems().getFirst().traceback()).contains("line 6, in _process", "1 / 0");
    }

    @Test
    void aRunawayCannotBeCaughtAndParksEveryNodeOnItsScript() {
        game.add("first", "Node").script("""
                class Spin(pite.Node):
                    def _process(self, delta):
                        print(self.node_path)
                        try:
                            while True: pass
                        except BaseException:
                            print("caught")
                """);
        game.add("second", "Node2D").script("res://scripts/first.py", "Spin");
        addWitness();

        assertThat(game.step(2).printed()).containsExactly("first", "alive", "alive");
        assertThat(game.messages())
                .singleElement()
                .asString()
                .startsWith("res://scripts/first.py:6: LoopBudgetExceeded");
    }

    @Test
    void aRunawayDoesNotTakeItsSpawnerWithIt() {
        game.scene("trap").add("trap", "Node").script("""
                class Trap(pite.Node):
                    def _ready(self):
                        while True: pass
                """);
        game.root().script("""
                class Main(pite.Node2D):
                    def _process(self, delta):
                        pite.spawn("res://scenes/trap.ptscn")
                        print("spawned")
                """);

        assertThat(game.step(3).printed()).hasSize(3);
        assertThat(game.messages()).singleElement().asString().contains("trap.py:4");
    }

    @Test
    void aSceneThatSpawnsItselfTwiceGivesOneMessage() {
        game.scene("cell").add("cell", "Node2D").script("""
                class Cell(pite.Node2D):
                    def _ready(self):
                        pite.spawn("res://scenes/cell.ptscn")
                        pite.spawn("res://scenes/cell.ptscn")
                """);
        game.scene("main").instance("cell", "", Map.of());
        addWitness();

        assertThat(game.step(1).printed()).containsExactly("alive");
        assertThat(game.messages()).singleElement().asString().contains("cell.py:4", "Does a scene spawn itself");
    }

    @Test
    void aLoopThatSpawnsIsStopped() {
        game.root().script("""
                class Main(pite.Node2D):
                    def _process(self, delta):
                        while True:
                            self.add_child(pite.Node2D())
                """);

        assertThat(game.step(2).messages()).singleElement().asString().contains("LoopBudgetExceeded");
    }

    @Test
    void theSameErrorInManyCopiesIsShownOnce() {
        game.scene("dud").add("dud", "Node").script("""
                class Dud(pite.Node):
                    def _ready(self):
                        self.get_node("Fuse")
                """);
        game.root().script("""
                class Main(pite.Node2D):
                    def _process(self, delta):
                        pite.spawn("res://scenes/dud.ptscn")
                """);

        assertThat(game.step(50).messages()).hasSize(1);
    }

    @Test
    void aScriptThatCannotLoadLeavesItsNodeInert() {
        game.module("res://scripts/two.py", "import pite\nclass A(pite.Node): pass\nclass B(pite.Node): pass\n");
        game.add("a", "Node").script("res://scripts/gone.py", "A");
        game.add("b", "Node").script("res://scripts/two.py", "Aa");
        game.add("c", "Node").script("res://scripts/two.py", "");
        addWitness();

        assertThat(game.step(1).printed()).containsExactly("alive");
        assertThat(game.messages())
                .satisfiesExactly(
                        message -> assertThat(message).contains("There is no script res://scripts/gone.py"),
                        message -> assertThat(message).contains("has no class Aa. Did you mean \"A\"?"),
                        message -> assertThat(message).contains("has several classes"));
    }

    @Test
    void aHookWithTheWrongParametersIsToldTheRightOnes() {
        game.root().script("""
                class Main(pite.Node2D):
                    def _process(self):
                        pass
                """);

        assertThat(game.step(1).messages())
                .singleElement()
                .asString()
                .contains("root.py:3", "Declare it as: def _process(self, delta):");
    }

    @Test
    void anExportThatIsGivenNoClassRaises() {
        TestGame game = TestGame.ready("Node", "pite.export(1).__set_name__(5, 'speed')");

        assertThat(game.step(1).messages())
                .singleElement()
                .asString()
                .contains("TypeError: pite.export only works as a class attribute.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pite.faulty()", "pite.after(0, pite.faulty)"})
    void aJavaExceptionInABindingIsAnErrorAtTheScriptsLine(String statement) {
        game.with(builder -> builder.plugin(app -> ScriptApi.of(app).module().procedure("faulty()", "", call -> {
            throw new IllegalStateException("out of order");
        })));
        game.add("bad", "Node").script("class Bad(pite.Node):\n    def _ready(self):\n        " + statement);
        addWitness();

        assertThat(game.step(3).printed()).containsExactly("alive", "alive", "alive");
        assertThat(game.messages())
                .singleElement()
                .asString()
                .startsWith("res://scripts/bad.py:4: SystemError")
                .contains("out of order");
    }
}
