package dev.pitelier.engine.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.console.ConsoleSink;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.Playback;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.input.Key;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.saving.SaveStore;
import dev.pitelier.engine.testing.TestGame;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Going on from a replay, playing it on other code, and handing it on. */
class ReplayEditingTest {
    private static final String TUNING = "res://scripts/tuning.py";

    private final List<String> printed = new ArrayList<>();

    private static TestGame walker(int pace) {
        TestGame game = new TestGame()
                .module(TUNING, "PACE = " + pace)
                .with(builder -> builder.seed(7).record());
        game.add("hero", "Node2D").script("""
                from scripts import tuning
                class Hero(pite.Node2D):
                    def _process(self, delta):
                        if pite.held.space:
                            self.position.x += tuning.PACE
                            pite.save("far", self.position.x)
                """);
        return game;
    }

    private Playback playback(Pack pack, Replay replay, int frames) {
        Playback playback = Game.builder(pack)
                .console(new ConsoleSink() {
                    @Override
                    public void line(String text) {
                        printed.add(text);
                    }
                })
                .record()
                .replay(ReplayFormat.read(ReplayFormat.write(replay)));
        for (int i = 0; i < frames; i++) {
            playback.nextFrame(false);
        }
        return playback;
    }

    private static double xIn(Game game) {
        return game.tree().find("hero").global().x();
    }

    @Test
    void playGoesOnFromTheMiddleWithLaterEditsAndIsItselfARecording() {
        TestGame live = walker(1);
        Pack first = live.pack();
        live.press("Space").step(10).module(TUNING, "PACE = 100").reload().step(10);
        SaveStore saves = SaveStore.inMemory();

        Playback playback = playback(first, live.game().recording(), 5);
        playback.leave(saves);
        Game game = playback.game();
        game.frame(1.0 / 60);
        assertThat(xIn(game)).as("the recorded key is let go").isEqualTo(5);
        assertThat(saves.read("far")).isNull();
        game.input(new InputEvent.KeyChange(Key.named("Space"), true));
        game.frame(1.0 / 60);

        assertThat(xIn(game)).isEqualTo(105);
        assertThat(saves.read("far")).isNotNull();
        assertThat(playback(first, game.recording(), 7).game().stateHash()).isEqualTo(game.stateHash());
    }

    @Test
    void newCodeGetsTheInputWithoutTheOldEdits() {
        TestGame live = walker(1);
        live.press("Space").step(10).module(TUNING, "PACE = 100").reload().step(10);

        assertThat(xIn(playback(walker(2).pack(), live.game().recording().forNewCode(), 20)
                        .game()))
                .isEqualTo(40);
    }

    @Test
    void newCodeFindsTheSavesAsTheyWereInWhateverOrderItAsks() {
        SaveStore saves = SaveStore.inMemory();
        TestGame.ready("Node", "pite.save('a', 1); pite.save('b', 2)")
                .with(builder -> builder.saves(saves))
                .game();
        TestGame live = TestGame.ready("Node", "pite.save('a', pite.load('a') + pite.load('b')); pite.load('a')")
                .with(builder -> builder.saves(saves).record());
        Pack edited = TestGame.ready(
                        "Node", "print(pite.load('b'), pite.load('a')); pite.save('a', 9); print(pite.load('a'))")
                .pack();

        playback(edited, live.step(1).game().recording().forNewCode(), 1);

        assertThat(printed).containsExactly("2 1", "9");
    }

    @Test
    void aReplayThatIsHandedOnKnowsItsCodeAndIgnoresTests() {
        TestGame live = walker(1).press("Space").step(3);
        Replay sent = live.game().recording().from(Origin.of("abc", live.pack()));
        Origin origin = ReplayFormat.read(ReplayFormat.write(sent)).origin();

        assertThat(origin.commit()).isEqualTo("abc");
        assertThat(origin.fits(
                        walker(1).module("res://tests/test_a.py", "import json").pack()))
                .isTrue();
        assertThat(origin.fits(walker(2).pack())).isFalse();
        assertThat(xIn(playback(origin.with(walker(2).pack()), sent, 3).game())).isEqualTo(3);
    }

    @Test
    void aReplayOfTheFirstVersionStillPlays() throws IOException {
        try (InputStream stored = getClass().getResourceAsStream("version-1.replay")) {
            Pack pack = TestGame.ready("Node", "print(pite.load('best'), pite.held.space)")
                    .pack();
            Playback playback = playback(pack, ReplayFormat.read(stored.readAllBytes()), 9);

            assertThat(printed).containsExactly("42 False");
            assertThat(playback.game().frames()).isEqualTo(3);
        }
    }
}
