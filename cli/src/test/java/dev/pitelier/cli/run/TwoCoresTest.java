package dev.pitelier.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.desktop.threads.ThreadWorkers;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.parallel.Workers;
import dev.pitelier.engine.time.Clock;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TwoCoresTest {
    private static final String SCENE = """
            format_version = 1
            root = "main"
            [[node]]
            id = "main"
            type = "Node"
            name = "Main"
            script = { path = "res://main.py", class = "Main" }
            """;

    /** Each turn lasts until its loop budget is spent. */
    private static final String SCRIPT = """
            import pite
            class Work(pite.ParallelComponent):
                def _process(self, delta):
                    while True: pass
            class Main(pite.Node):
                def _ready(self):
                    self.add_component(Work)
                    self.add_component(Work)
            """;

    @Test
    void theFramesThreadAndOneMoreRunTwoComponentsAtOnce() throws InterruptedException {
        MemoryFiles files = new MemoryFiles()
                .put("pite.toml", "[project]\npitelier_api = 1\n")
                .put("scenes/main.ptscn", SCENE)
                .put("main.py", SCRIPT);
        Game game = Game.builder(PackBuilder.forPreview().build(files).pack())
                .resource(Workers.class, new ThreadWorkers(1, true))
                .build();
        Thread frame = Thread.ofPlatform().start(() -> game.frame(Clock.TICK, false));
        boolean together = false;
        while (frame.isAlive() && !together) {
            var stacks = Thread.getAllStackTraces();
            together = isInATurn(stacks.get(frame))
                    && stacks.values().stream().filter(TwoCoresTest::isInATurn).count() > 1;
            Thread.sleep(5);
        }
        frame.join();
        assertThat(together).isTrue();
    }

    private static boolean isInATurn(StackTraceElement[] stack) {
        return Stream.ofNullable(stack)
                .flatMap(Arrays::stream)
                .anyMatch(call -> call.getClassName().endsWith(".parallel.Lane")
                        && call.getMethodName().equals("advance"));
    }
}
