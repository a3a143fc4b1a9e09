package dev.pitelier.engine.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.testing.TestNode;
import dev.pitelier.engine.tree.Nodes;
import java.util.List;
import org.junit.jupiter.api.Test;

class HotReloadTest {
    private static final String HERO = """
            from enum import Enum
            from tuning import SPEED
            class State(Enum):
                RUN = 1
                JUMP = 2
            class Sword:
                def swing(self): return "old swing"
            class Hero(pite.CharacterBody2D):
                def _ready(self):
                    print("ready")
                    self.state, self.bag, self.velocity = State.JUMP, {State.JUMP: [Sword()]}, (0, -50)
                    self.add_child(pite.Timer(wait_time=1 / 60)).timeout.connect(self.tick)
                def tick(self):
                    print("old tick", SPEED, self.state is State.JUMP, self.bag[State.JUMP][0].swing(), self.velocity)
            """;

    private final TestGame game = new TestGame().module("res://scripts/tuning.py", "SPEED = 1");
    private final TestNode hero = game.add("hero", "CharacterBody2D").script(HERO);

    private String nextFrame() {
        int before = game.printed().size();
        List<String> lines = game.reload().step(1).printed();
        return String.join("; ", lines.subList(before, lines.size()));
    }

    @Test
    void liveObjectsKeepTheirStateAndTakeTheNewCode() {
        game.step(1);

        hero.script(HERO.replace("old", "new"));
        assertThat(nextFrame()).isEqualTo("new tick 1 True new swing Vec2(0, -50)");

        hero.script(HERO.replace("old", "third") + "    def _process(self, delta): print('added')\n");
        assertThat(nextFrame()).isEqualTo("added; third tick 1 True third swing Vec2(0, -50)");
        assertThat(game.messages()).isEmpty();
    }

    @Test
    void anEditedHelperReachesThoseWhoImportedFromIt() {
        game.step(1).module("res://scripts/tuning.py", "SPEED = 2");

        assertThat(nextFrame()).startsWith("old tick 2 True");
    }

    @Test
    void aBrokenEditLeavesTheOldCodeRunning() {
        game.step(1).module("res://scripts/tuning.py", "SPEED = 2");
        hero.script(HERO.replace("old", "new") + "oops\n");

        assertThat(nextFrame()).startsWith("old tick 1 True old swing");
        assertThat(game.messages()).singleElement().asString().startsWith("res://scripts/hero.py:16: NameError");

        hero.script(HERO.replace("old", "new"));
        assertThat(nextFrame()).startsWith("new tick 2 True new swing");
    }

    @Test
    void aMendedScriptWakesAndAFailedReadyRunsAgainWithoutDoublingItsHandlers() {
        hero.script(HERO.replace("    def tick", "        oops\n    def tick"));
        assertThat(game.step(1).messages()).hasSize(1);

        hero.script(HERO.replace("self.add_child(pite.Timer(wait_time=1 / 60))", "self.get_node('Timer')"));

        assertThat(nextFrame()).isEqualTo("ready; old tick 1 True old swing Vec2(0, -50)");
    }

    @Test
    void aRunawayAndAScriptThatNeverLoadedStartOnceMended() {
        game.option("scripts.loop_budget", 0.01);
        hero.script("class Hero(pite.Node):\n  def _process(self, delta):\n    while True: pass\n");
        TestNode other = game.add("other", "Node").script("import nothing\n");
        assertThat(game.step(1).messages()).hasSize(2);

        hero.script("class Hero(pite.Node):\n  def _process(self, delta): print('calm')\n");
        other.script("class Other(pite.Node):\n  def _ready(self): print('loaded')\n");

        assertThat(nextFrame()).isEqualTo("loaded; calm");
    }

    @Test
    void aSubclassInAnotherFileFollowsItsBase() {
        String base = "import pite\nclass Base(pite.Node):\n  def _process(self, delta): print('old')\n";
        game.module("res://scripts/base.py", base);
        hero.script("import base\nclass Hero(base.Base):\n  def _process(self, delta): super()._process(delta)\n");

        game.step(1).module("res://scripts/base.py", base.replace("old", "new"));

        assertThat(nextFrame()).isEqualTo("new");
    }

    @Test
    void aSceneEditKeepsSurvivorsWithoutASecondReady() {
        game.step(1);
        hero.at(5, 6);
        game.add("sign", "Label").script("class Sign(pite.Label):\n  def _ready(self): print('sign')\n");

        assertThat(nextFrame()).startsWith("sign; old tick 1 True");
        assertThat(game.node("hero").x(Nodes.POSITION)).isEqualTo(5);
    }
}
