package dev.pitelier.engine.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.testing.TestGame;
import org.junit.jupiter.api.Test;

class CoroutineTest {
    private final TestGame game = new TestGame();

    @Test
    void aHookAwaitsTimeSignalsTweensAndTasks() {
        game.root().script("""
                class Main(pite.Node2D):
                    rang = pite.signal(int)
                    async def ring(self):
                        await pite.next_frame()
                        self.rang.emit(7)
                        await pite.next_frame()
                        return "rung"
                    async def _ready(self):
                        await pite.wait(0.5)
                        print(pite.frame())
                        task = pite.start(self.ring())
                        print(await self.rang, await task, pite.frame())
                        print(await pite.tween().property(self, "position", (6, 0), 0.1), self.position)
                """);

        assertThat(game.step(60).console()).containsExactly("30", "7 rung 32", "True Vec2(6, 0)");
    }

    @Test
    void anAsyncProcessIsNotCalledAgainWhileItWaits() {
        game.root().script("""
                class Main(pite.Node2D):
                    async def _process(self, delta):
                        print(pite.frame())
                        await pite.wait(0.05)
                """);

        assertThat(game.step(10).console()).containsExactly("1", "5", "9");
    }

    @Test
    void aCoroutineEndsWithItsNodeButAPlannedCallDoesNot() {
        game.add("ghost", "Node").script("""
                class Ghost(pite.Node):
                    async def _ready(self):
                        pite.after(0.1, lambda: print("planned"))
                        pite.after(0.1, lambda: print("cancelled")).cancel()
                        self.queue_free()
                        await pite.wait(0.1)
                        print("resumed")
                """);

        assertThat(game.step(10).console()).containsExactly("planned");
    }

    @Test
    void aCancelledTaskStopsAndAnErrorAfterAWaitNamesItsLine() {
        game.root().script("""
                class Main(pite.Node2D):
                    async def count(self):
                        while True:
                            print("count")
                            await pite.next_frame()
                    async def _ready(self):
                        task = pite.start(self.count())
                        await pite.next_frame()
                        task.cancel()
                        await pite.wait(0.1)
                        raise ValueError(task.is_running())
                """);

        assertThat(game.step(20).printed()).containsExactly("count", "count");
        assertThat(game.messages()).containsExactly("res://scripts/root.py:12: ValueError: False (node \"root\")");
    }
}
