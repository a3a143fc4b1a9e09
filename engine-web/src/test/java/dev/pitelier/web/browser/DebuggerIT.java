package dev.pitelier.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DebuggerIT {
    private static final Pack PACK = new Sample(64, 64, """
            import random
            import pite

            class Drift(pite.ParallelComponent):
                def _physics_process(self, delta):
                    self.node.position += (random.random(), 0)

            class Main(pite.Node2D):
                async def _ready(self):
                    drifter = self.add_child(pite.Node2D())
                    drifter.add_component(Drift())
                    await pite.wait(0.2)
                    place = [drifter.position.x, random.random()]
                    print(place)
            """).pack();

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void aStopInAGameWithWorkersIsTheSameLiveAndInAnUnseenReplay(String target) {
        try (Tab tab = new Tab().start(PACK, Map.of("target", target))) {
            List<?> seen = (List<?>) tab.page.evaluate("""
                    async ([encoded, target]) => {
                      const player = await import('./player.js');
                      const pack = bytes(encoded);
                      const finder = { linesIn: () => Int8Array.from({ length: 15 }, (_, line) => Number(line === 14)) };
                      const stopOf = (debug) => {
                        const record = debug.lastFrame();
                        const { frame, found } = JSON.parse(record.summary());
                        const place = JSON.parse(record.variables(found, '0\\nlocals')).find(({ id }) => id === 'place');
                        return `frame ${frame}, step ${found}: ${place.text}`;
                      };
                      let debug;
                      game.stop();
                      game = await player.startGame({
                        canvas, pack, target, record: true, paused: true, workers: 1,
                        onConsole: (line) => console.log(line),
                        onDebugger: (given) => (debug = given).setBreakpoints(finder, true),
                        onAdvance: () => debug.lastFrame() !== null,
                      });
                      await game.step(100);
                      const rerun = (await player.loadReplayTools(target)).rerun(pack, game.replay());
                      rerun.debug.setBreakpoints(finder, true);
                      while (rerun.advance());
                      return [stopOf(debug), stopOf(rerun.debug)];
                    }""", List.of(Tab.encode(PackFormat.write(PACK)), target));

            assertThat(tab.errors).isEmpty();
            assertThat(tab.lines).hasSize(1);
            assertThat((String) seen.get(0)).endsWith(tab.lines.getFirst()).isEqualTo(seen.get(1));
        }
    }
}
