package dev.pitelier.engine.streaming;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.chunks.MemoryWorlds;
import dev.pitelier.engine.chunks.WorldStore;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.Playback;
import dev.pitelier.engine.input.Key;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.replay.ReplayFormat;
import dev.pitelier.engine.saving.SaveStore;
import dev.pitelier.engine.testing.RecordingGraphics;
import dev.pitelier.engine.testing.TestGame;
import dev.pitelier.engine.testing.TestWorld;
import dev.pitelier.engine.time.Clock;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StoredWorldTest {
    private static final WorldStore.Key HOME = new WorldStore.Key("world/0", 0, 0);
    private static final String LOOK = "await self.go(0, 0)\nprint(self.get_cell(1, 1), self.get_cell(2, 2))";

    /** A store in memory that notes what it is asked, and may say that it has failed. */
    private static final class WatchedStore implements WorldStore {
        final WorldStore kept = new MemoryWorlds();
        final List<String> calls = new ArrayList<>();
        String failure;

        @Override
        public Reading read(Key key) {
            calls.add("read");
            return kept.read(key);
        }

        @Override
        public void write(Map<Key, byte[]> chunks) {
            calls.add("write " + chunks.size());
            kept.write(chunks);
        }

        @Override
        public void setAside(Key key) {
            calls.add("aside");
            kept.setAside(key);
        }

        @Override
        public void erase(String world) {
            kept.erase(world);
        }

        @Override
        public String takeFailure() {
            String taken = failure;
            failure = null;
            return taken;
        }
    }

    private final WatchedStore store = new WatchedStore();

    private TestWorld world(String statements) {
        TestWorld world = new TestWorld(TestWorld.FLAT).plays(statements);
        world.game.with(builder -> builder.worlds(store).record());
        return world;
    }

    @Test
    void onlyChangedChunksAreStoredAndWithinSeconds() {
        world("await self.go(0, 0)\nself.set_cell(1, 1, 'brick')\nself.set_cell(-5, 5, 'dirt')")
                .console(7);
        assertThat(store.calls).filteredOn(call -> !call.equals("read")).containsExactly("write 1");
        assertThat(world(LOOK).console(1)).containsExactly("brick dirt");
    }

    @Test
    void aCellCanBeSetAnywhereAndTheRestOfItsChunkIsStillGenerated() {
        assertThat(world("""
                        self.set_cell(1_000_000, 900_000, "brick")
                        self.erase_cell(1_000_001, 900_000)
                        self.set_light(1_000_001, 900_000, "#ffffff")
                        print(self.get_cell(1_000_000, 900_000))
                        await self.go(0, 0)
                        print(self.is_loaded(1_000_000, 900_000))
                        await self.go(1_000_000, 900_000)
                        print([self.get_cell(1_000_000 + i, 900_000) for i in range(3)], self.get_light(1_000_001, 900_000))
                        try:
                            self.set_cell(2_000_000_000, 0, "brick")
                        except ValueError as error:
                            print("limit" in str(error))
                        """).console(2)).containsExactly("brick", "False", "['brick', None, 'dirt'] 1.0", "True");
    }

    @Test
    void changesThatWaitForTheirChunkSurviveTheNodeAndTheExit() {
        Game quitting = world("self.set_cell(1, 1, 'brick')\npite.quit()").game.game();
        for (int tries = 0; !quitting.saveWorlds(); tries++) {
            assertThat(tries).isLessThan(10);
        }
        world("self.erase_cell(2, 2)\nself.queue_free()").console(1);
        assertThat(world(LOOK).console(1)).containsExactly("brick None");
    }

    @Test
    void eachNameAndSeedIsAWorldOfItsOwnUntilItIsErased() {
        assertThat(world("""
                        self.set_cell(1, 1, "brick")
                        for self.save_name, self.seed in ("other", 0), ("world", 1), ("", 0), ("world", 0):
                            await self.go(0, 0)
                            print(self.get_cell(1, 1))
                        self.erase_changes()
                        await self.go(0, 0)
                        print(self.get_cell(1, 1))
                        """).console(3)).containsExactly("dirt", "dirt", "dirt", "brick", "dirt");
    }

    @Test
    void aDamagedChunkIsReportedSetAsideAndGeneratedAgain() {
        store.kept.write(Map.of(HOME, "PTLRCHNK, or so it was".getBytes(StandardCharsets.UTF_8)));
        TestGame game = world(LOOK).game.step(60);
        assertThat(game.printed()).containsExactly("dirt dirt");
        assertThat(game.messages()).singleElement().asString().contains("column 0, row 0", "damaged", "set aside");
        assertThat(store.calls).containsOnlyOnce("aside");
    }

    @Test
    void aRefusalReachesTheScriptAndThePlayer() {
        TestGame game = world("self.storage_failed.connect(print)").game;
        RecordingGraphics graphics = RecordingGraphics.of(game);
        game.step(30);
        store.failure = "the disk is full.";

        assertThat(game.step(1).printed())
                .containsExactly("Changes to the world are not being saved: the disk is full.");
        assertThat(graphics.tints()).contains(0x8c1d2b);
        game.step(11 * 60);
        assertThat(graphics.tints()).doesNotContain(0x8c1d2b);
    }

    @Test
    void aReplayIsExactWithNoStoreEvenWhenTheGeneratorRemembersItsCalls() {
        world("self.set_cell(1, 1, 'brick')").console(4);
        TestWorld live = world("""
                self.seen = []
                self.chunk_loaded.connect(lambda col, row: self.seen.append((pite.frame(), self.get_cell(col + 1, row + 1))))
                self.storage_failed.connect(self.seen.append)
                for col in 0, 40, 500, 0:
                    await self.go(col, 0)
                    self.erase_cell(col + 1, 1)
                """).generator("""
                calls = []
                def generate(chunk):
                    calls.append(chunk)
                    chunk.set_cell(chunk.cols[1], chunk.rows[1], "dirt" if len(calls) % 3 else "torch")
                """);
        Pack first = live.game.pack();
        live.game.step(33);
        store.failure = "the disk is full.";
        live.generator(TestWorld.FLAT).game.step(30).reload().step(90);
        store.calls.clear();

        Playback playback = Game.builder(first)
                .worlds(store)
                .replay(ReplayFormat.read(ReplayFormat.write(live.game.game().recording())));
        while (playback.nextSeconds() > 0) {
            playback.nextFrame(false);
        }
        assertThat(live.game.game().variables("map").get("seen")).contains("brick", "torch", "dirt");
        assertThat(playback.game().stateHash()).isEqualTo(live.game.game().stateHash());
        assertThat(store.calls).isEmpty();
    }

    @Test
    void playThatTakesOverFromAReplayKeepsItsChangesAndReplaysInTurn() {
        TestGame live = world("""
                await self.go(0, 0)
                self.set_cell(1, 1, "brick")
                await self.go(900, 0)
                await self.go(0, 0)
                self.seen = self.get_cell(1, 1)
                """).game.step(62);
        WorldStore other = new MemoryWorlds();
        Playback playback = Game.builder(live.pack())
                .worlds(other)
                .record()
                .replay(live.game().recording());
        while (playback.nextSeconds() > 0) {
            playback.nextFrame(false);
        }
        assertThat(other.read(HOME).bytes()).isNull();

        playback.leave(SaveStore.inMemory());
        Game continued = playback.game();
        while (continued.frames() < 100) {
            continued.frame(Clock.TICK);
        }
        assertThat(continued.variables("map")).containsEntry("seen", "'brick'");
        assertThat(other.read(HOME).bytes()).isNotNull();

        Playback again = Game.builder(live.pack()).replay(continued.recording());
        while (again.nextSeconds() > 0) {
            again.nextFrame(false);
        }
        assertThat(again.game().stateHash()).isEqualTo(continued.stateHash());
    }

    @Test
    void aChunkFromTheFirstReleaseStillOpens() throws IOException {
        try (InputStream sample = getClass().getResourceAsStream("version-1.chunk")) {
            store.kept.write(Map.of(HOME, sample.readAllBytes()));
        }
        assertThat(world(LOOK + "\nprint(self.get_cell(3, 3, 'decor'), self.get_light(3, 3))")
                        .console(1))
                .containsExactly("brick None", "torch 1.0");
    }
}
