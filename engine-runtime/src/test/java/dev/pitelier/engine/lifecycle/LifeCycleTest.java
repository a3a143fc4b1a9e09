package dev.pitelier.engine.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.testing.TestGame;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LifeCycleTest {
    private static final String TALKER = "res://scripts/talker.py";

    private final TestGame game = new TestGame().module(TALKER, """
            import pite
            class Talker(pite.Node2D):
                def __init__(self): print("init", self.name)
                def _ready(self): print("ready", self.name)
                def _exit_tree(self): print("exit", self.name)
            """);

    private String said() {
        return String.join(", ", game.console());
    }

    @Test
    void allAreConstructedThenReadiedParentsFirstAndLeaveChildrenFirst() {
        game.add("a", "Node2D").script(TALKER, "Talker").add("b", "Node2D").script(TALKER, "Talker");
        game.scene("end").add("end", "Node2D").script(TALKER, "Talker");
        game.root().script("""
                class Main(pite.Node2D):
                    def _process(self, delta):
                        pite.change_scene("res://scenes/end.ptscn")
                        print("asked")
                """);

        game.step(2);

        assertThat(said()).isEqualTo("init A, init B, ready A, ready B, asked, exit B, exit A, init End, ready End");
    }

    @Test
    void nodesAreSpawnedMadeMovedAndGrouped() {
        game.scene("coin").add("coin", "Node2D").set("groups", List.of("coins")).script(TALKER, "Talker");
        game.root().script("""
                class Main(pite.Node2D):
                    def _ready(self):
                        coin = pite.spawn("res://scenes/coin.ptscn", self, (10, 0))
                        purse = self.add_child(pite.Node2D(name="Purse", position=(4, 0)))
                        coin.reparent(purse)
                        print(coin.position, pite.nodes_in_group("coins") == purse.get_children() == [self.get_node("Purse/Coin")])
                        purse.remove_child(coin)
                        print(pite.nodes_in_group("coins"))
                        self.add_child(coin)
                """);

        assertThat(said()).isEqualTo("init Coin, ready Coin, Vec2(6, 0) True, exit Coin, []");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "self.gone.position.x",
                "self.gone.rotation = 1",
                "self.gone.get_node('.')",
                "self.add_child(self.gone)"
            })
    void usingAFreedNodeIsAClearError(String use) {
        game.add("gone", "Node2D");
        game.root().script("""
                class Main(pite.Node2D):
                    gone = pite.child("Gone")
                    def _process(self, delta):
                        print(pite.is_valid(self.gone))
                        if pite.frame() == 1:
                            self.gone.position.x = 1
                            return self.gone.queue_free()
                """ + use.indent(8));

        assertThat(game.step(3).printed()).containsExactly("True", "False");
        assertThat(game.messages())
                .singleElement()
                .asString()
                .contains("root.py:9: RuntimeError: Node2D \"gone\" has been freed");
    }

    @Test
    void aPauseHoldsAllButTheNodesThatKeepRunning() {
        game.add("hero", "Node2D").script("""
                class Hero(pite.Node2D):
                    async def _ready(self):
                        pite.set_paused(True)
                        pite.tween().property(self, "rotation", 60, 1)
                        await pite.next_frame()
                        print("woke", pite.frame(), self.rotation)
                """);
        game.add("menu", "Node").set("process_mode", "always").script("""
                class Menu(pite.Node):
                    def _process(self, delta):
                        pite.set_paused(pite.frame() < 5)
                """);

        assertThat(game.step(6).console()).containsExactly("woke 5 0.0");
    }

    @Test
    void timeScaleSlowsTicksAndQuitEndsTheGame() {
        game.root().script("""
                class Main(pite.Node2D):
                    def _ready(self):
                        pite.set_time_scale(0.5)
                    def _physics_process(self, delta):
                        print(pite.frame())
                        if pite.frame() == 6:
                            pite.quit()
                """);

        assertThat(game.step(20).console()).containsExactly("2", "4", "6");
        assertThat(game.game().hasQuit()).isTrue();
    }

    @Test
    void aSceneThatContainsItselfIsNamed() {
        game.scene("room").add("room", "Node2D");
        game.scene("room").instance("main", "m_", Map.of());
        game.scene("main").instance("room", "r_", Map.of());

        assertThat(game.step(1).messages())
                .singleElement()
                .asString()
                .contains("main.ptscn -> res://scenes/room.ptscn -> res://scenes/main.ptscn");
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void aTapBetweenTwoTicksIsSeenOnceByEachHook(int fps) {
        game.fps(fps).action("jump", "Space").root().script("""
                class Main(pite.Node2D):
                    def _physics_process(self, delta):
                        if pite.pressed.space and pite.action.pressed("jump"): print("tick")
                    def _process(self, delta):
                        if pite.pressed.space and pite.action.released("jump"): print("frame")
                """);

        game.step(3).press("Space").release("Space").step(10);

        assertThat(game.console()).containsExactlyInAnyOrder("tick", "frame");
    }
}
