package dev.pitelier.engine.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.SoundData;
import dev.pitelier.engine.testing.TestGame;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AudioTest {
    private final Device device = new Device();

    private static final class Device implements Audio {
        final Map<Integer, List<Double>> voices = new LinkedHashMap<>();
        int started;

        @Override
        public void load(int sound, SoundData data) {}

        @Override
        public void play(int voice, int sound, boolean loop, double volume, double pitch, double pan) {
            started++;
            adjust(voice, volume, pitch, pan);
        }

        @Override
        public void adjust(int voice, double volume, double pitch, double pan) {
            voices.put(voice, List.of(Math.round(volume * 100) / 100.0, pitch, pan));
        }

        @Override
        public void stop(int voice) {
            voices.remove(voice);
        }
    }

    private static TestGame withSounds(TestGame game) {
        SoundData halfASecond = new SoundData("wav", 0.5, Bytes.of(new byte[1]));
        return game.assets(pack -> pack.sound("res://a.wav", halfASecond).sound("res://b.wav", halfASecond));
    }

    private TestGame heard(TestGame game) {
        return withSounds(game).with(builder -> builder.resource(Audio.class, device));
    }

    @Test
    void withNoDeviceAVoiceStillEndsByGameTimeAndPitch() {
        TestGame game = withSounds(TestGame.ready("Node", """
                voices = [pite.play("res://a.wav"), pite.play("res://a.wav", pitch=2), pite.play("res://a.wav", loop=True)]
                for seconds in (0.2, 0.4, 0.6):
                    pite.after(seconds, lambda: print([pite.is_playing(voice) for voice in voices]))
                """));
        assertThat(game.step(60).console())
                .containsExactly("[True, True, True]", "[True, False, True]", "[False, False, True]");
    }

    @Test
    void busesMultiplyVolumesAndValuesAreClamped() {
        heard(TestGame.ready("Node", """
                pite.play("res://a.wav", 7, pan=-3, pitch=float("nan"))
                pite.play_music("res://b.wav", 0.8)
                pite.set_bus_volume("music", 0.5)
                pite.set_bus_volume("master", 0.5)
                pite.stop(99)
                """)).step(1).console();
        assertThat(device.voices.values()).containsExactly(List.of(0.5, 0.0625, -1.0), List.of(0.2, 1.0, 0.0));
    }

    @Test
    void newMusicFadesOverTheOldButTheSameGoesOn() {
        TestGame game = heard(TestGame.ready("Node", """
                print(pite.play_music("res://a.wav") == pite.play_music("res://a.wav"))
                pite.after(1, lambda: pite.play_music("res://b.wav", fade=1))
                """));
        assertThat(game.step(75).console()).containsExactly("True");
        assertThat(device.voices.get(1).getFirst() + device.voices.get(2).getFirst())
                .isCloseTo(1, within(0.03));
        assertThat(device.voices.get(2).getFirst()).isCloseTo(0.25, within(0.03));
        game.step(60);
        assertThat(device.voices).isEqualTo(Map.of(2, List.of(1.0, 1.0, 0.0)));
    }

    @Test
    void aThousandSoundsInOneFrameAreCappedOldestFirstAndSpareTheMusic() {
        TestGame game = heard(TestGame.ready("Node", """
                pite.play_music("res://b.wav")
                for i in range(1000):
                    pite.play("res://a.wav")
                """)).step(1);
        assertThat(device.started).isEqualTo(Mixer.MAX_VOICES);
        assertThat(device.voices).containsKeys(1, 1001, 939).doesNotContainKey(938);
        assertThat(game.messages()).singleElement().asString().contains("oldest");
    }

    @Test
    void aMissingSoundRaisesAtItsLine() {
        assertThat(heard(TestGame.ready("Node", "pite.play('res://aa.wav')")).problems())
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.message()).contains("RuntimeError", "res://aa.wav", "res://a.wav");
                    assertThat(problem.line()).isPositive();
                });
    }

    @Test
    void aPlayerFollowsItsPropertiesReportsItsEndAndStopsWhenFreed() {
        TestGame game = heard(new TestGame());
        game.add("wind", "AudioPlayer")
                .set("sound", "res://a.wav")
                .set("autoplay", true)
                .set("loop", true);
        game.add("bell", "AudioPlayer").set("sound", "res://b.wav").script("""
                class Bell(pite.AudioPlayer):
                    def _ready(self):
                        self.finished.connect(lambda: print(self.is_playing()))
                        self.play()
                """);
        game.step(1).node("wind").set(AudioPlayers.PAN, 0.5);
        assertThat(game.step(40).console()).containsExactly("False");
        assertThat(device.voices.get(1)).containsExactly(1.0, 1.0, 0.5);
        game.game().tree().queueFree(game.node("wind"));
        game.step(1);
        assertThat(device.voices).doesNotContainKey(1);
    }
}
