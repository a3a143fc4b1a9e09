package dev.pitelier.engine.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.testing.TestGame;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

class SteadyFrameTest {
    private final TestGame game = new TestGame();

    @Test
    void scriptedMovementTimersAndTweensAllocateNothing() {
        game.root().script("""
                class Dot(pite.Sprite2D):
                    def _process(self, delta):
                        self.position.x += self.speed * delta
                        if pite.held.space or not self.visible:
                            self.speed = 0
                    def _physics_process(self, delta):
                        self.rotation += delta
                class Main(pite.Node2D):
                    def _ready(self):
                        for i in range(200):
                            dot = self.add_child(Dot())
                            dot.speed = i
                            dot.add_child(pite.Timer(wait_time=0.1))
                            pite.tween().property(dot, "modulate.a", 0, 0.3).trans("sine").from_(255).loops()
                """).script("res://scripts/root.py", "Main");
        Game running = game.step(30).game();
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 100; i++) {
            running.frame(1.0 / 60);
        }

        // One object for each node in each frame would be 320,000 bytes.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(3000);
        assertThat(game.console()).isEmpty();
    }

    @Test
    void nothingHoldsOnToAFreedBullet() {
        game.scene("bullet").add("bullet", "Sprite2D").script("""
                class Bullet(pite.Sprite2D):
                    async def _ready(self):
                        pite.root().alarm.connect(self.queue_free)
                        pite.tween().property(self, "rotation", 1, 1).loops()
                        await pite.wait(0.05)
                        self.queue_free()
                        await pite.root().alarm
                    def _process(self, delta): pass
                    def _exit_tree(self): pass
                """);
        game.root().script("""
                class Gun(pite.Node2D):
                    alarm = pite.signal()
                    def _process(self, delta):
                        pite.spawn("res://scenes/bullet.ptscn")
                """);
        var first = new WeakReference<>(game.step(1).node("bullet@1"));

        game.step(300);
        System.gc();

        assertThat(first.get()).isNull();
        assertThat(game.console()).isEmpty();
    }
}
