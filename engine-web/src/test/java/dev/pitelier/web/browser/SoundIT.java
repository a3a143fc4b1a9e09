package dev.pitelier.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What reaches the speakers. The tones are 441 Hz at half volume. */
class SoundIT {
    private static final Path TONES = Path.of("../asset-service/src/test/resources/dev/pitelier/assets/sounds");
    private static final int RATE = 8000;

    /** Taps the page's output. Asking the page would count as a gesture, so it reports through the console. */
    private static final String TAP = """
            const connect = AudioNode.prototype.connect;
            AudioNode.prototype.connect = function (target) {
              if (target instanceof AudioDestinationNode) {
                const sides = connect.call(this, new ChannelSplitterNode(this.context, { numberOfOutputs: 2 }));
                const [left, right] = [0, 1].map((side) => connect.call(sides, new AnalyserNode(this.context, { fftSize: 4096 }), side));
                console.log('device ' + this.context.state);
                const samples = new Float32Array(4096);
                const level = (analyser) => {
                  analyser.getFloatTimeDomainData(samples);
                  return Math.sqrt((2 * samples.reduce((sum, x) => sum + x * x, 0)) / samples.length).toFixed(1);
                };
                setInterval(() => {
                  const levels = `${level(right)} ${level(left)}`;
                  const rises = [...samples.keys()].filter((i) => samples[i - 1] < 0 && samples[i] >= 0);
                  const hertz = Math.round(((rises.length - 1) * this.context.sampleRate) / (rises.at(-1) - rises[0]));
                  console.log(`${hertz} Hz, right and left ${levels}`);
                }, 40);
              }
              return connect.call(this, target);
            };
            const decode = BaseAudioContext.prototype.decodeAudioData;
            BaseAudioContext.prototype.decodeAudioData = function (file) {
              window.decodedWhole = (window.decodedWhole ?? 0) + 1;
              return decode.call(this, file);
            };""";

    private static byte[] wav(int seconds) {
        int samples = RATE * seconds;
        ByteBuffer out = ByteBuffer.allocate(44 + 2 * samples).order(ByteOrder.LITTLE_ENDIAN);
        out.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt(36 + 2 * samples);
        out.put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII))
                .putInt(16)
                .putShort((short) 1)
                .putShort((short) 1);
        out.putInt(RATE).putInt(2 * RATE).putShort((short) 2).putShort((short) 16);
        out.put("data".getBytes(StandardCharsets.US_ASCII)).putInt(2 * samples);
        for (int i = 0; i < samples; i++) {
            out.putShort((short) (16384 * Math.sin(2 * Math.PI * 441 * i / RATE)));
        }
        return out.array();
    }

    @Test
    void eachFormatIsHeardAsItsToneAndLongMusicIsStreamed() throws IOException {
        List<String> files = List.of("tone.wav", "tone.ogg", "tone.mp3", "tone.flac", "long.wav");
        Sample sample = new Sample(64, 64, """
                class Main(pite.Node2D):
                    voice = 0

                    def _process(self, delta):
                        for i, name in enumerate("%s".split()):
                            if getattr(pite.pressed, f"num{i}"):
                                self.voice = pite.play("res://" + name, loop=True)
                        if pite.pressed.p:
                            pite.set_pitch(self.voice, 2)
                            pite.set_pan(self.voice, -1)
                            pite.set_volume(self.voice, 0.2)
                        if pite.pressed.s:
                            pite.stop(self.voice)
                """.formatted(String.join(" ", files)));
        for (String name : files) {
            sample.file(
                    name,
                    name.endsWith(".wav")
                            ? wav(name.equals("long.wav") ? 40 : 1)
                            : Files.readAllBytes(TONES.resolve(name)));
        }
        try (Tab tab = new Tab()) {
            tab.page.addInitScript(TAP);
            tab.play(sample, "");
            for (int i = 0; i < files.size(); i++) {
                tab.page.keyboard().press(String.valueOf(i));
                tab.awaitLine("441 Hz, right and left 0.5 0.5");
                tab.page.keyboard().press("p");
                tab.awaitLine("882 Hz, right and left 0.0 0.2");
                tab.page.keyboard().press("s");
                tab.awaitLine("NaN Hz, right and left 0.0 0.0");
            }
            assertThat(tab.page.evaluate("decodedWhole")).isEqualTo(4);
        }
    }

    @Test
    void musicFromReadyStartsAtTheFirstKey() {
        Sample sample = new Sample(
                64, 64, "class Main(pite.Node2D):\n    def _ready(self):\n        pite.play_music('res://a.wav')\n");
        try (Tab tab = new Tab()) {
            tab.page.addInitScript(TAP);
            tab.page.navigate(Tab.publish(sample.file("a.wav", wav(1)).pack()));
            tab.awaitLine("device suspended");
            tab.page.waitForCondition(() -> tab.lines.size() > 10);
            assertThat(tab.lines).containsOnly("NaN Hz, right and left 0.0 0.0");
            tab.page.keyboard().press("x");
            tab.awaitLine("441 Hz, right and left 0.5 0.5");
        }
    }

    @Test
    void withNoDevicePlayGoesOnInSilence() {
        Sample sample = new Sample(64, 64, """
                class Main(pite.Node2D):
                    async def _ready(self):
                        voice = pite.play("res://a.wav")
                        await pite.wait(0.1)
                        print(pite.is_playing(voice))
                """);
        try (Tab tab = new Tab()) {
            tab.page.addInitScript("delete window.AudioContext");
            tab.play(sample.file("a.wav", wav(1)), "").awaitLine("True");
        }
    }
}
