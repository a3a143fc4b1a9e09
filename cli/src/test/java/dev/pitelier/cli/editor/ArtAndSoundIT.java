package dev.pitelier.cli.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pitelier.assets.media.Media;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.sounds.EffectFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** Art and a sound, from nothing to the running game. */
class ArtAndSoundIT extends EditorScenario {
    private static final String SOUND = "assets/sound.wav";

    private void make(String what) {
        editor.files.press("New file");
        editor.choose(what);
        editor.dialog(what).finish("Create");
    }

    private String settings() {
        return EffectFile.settings(session.files(), ResPath.of(SOUND)).orElseThrow();
    }

    private void awaitInGame(int colour) {
        await(
                () -> {
                    try {
                        BufferedImage shot = ImageIO.read(new ByteArrayInputStream(
                                editor.game().locator("canvas").screenshot()));
                        return IntStream.range(0, shot.getHeight())
                                .anyMatch(y -> shot.getRGB(shot.getWidth() / 2, y) == colour);
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                },
                () -> "The game never showed " + Integer.toHexString(colour));
    }

    @Test
    void aTwoFrameSpriteAndASoundAreMadeAndThenSeenAndHeardInTheGame() {
        drawSprite();
        makeSound();
        editor.showTab("main.ptscn");
        editor.viewport.drop(editor.files.find("assets/sprite.ptatlas"), 0, 0);
        awaitSaved(MAIN, "autoplay = \"idle\"");
        write(
                "scripts/runner.py",
                saved("scripts/runner.py")
                        .replace(
                                "self.arrived = True",
                                "self.arrived = pite.play(\"res://" + SOUND + "\") is not None"));
        editor.showTab("sprite.png");
        page.evaluate("""
                () => {
                    const start = AudioBufferSourceNode.prototype.start;
                    AudioBufferSourceNode.prototype.start = function () {
                        window.heard = [this.buffer.duration, this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b))];
                        start.call(this);
                    };
                }""");
        editor.play();
        awaitInGame(0xffff0000);
        awaitInGame(0xff00ff00);
        editor.hold("ArrowRight", () -> page.waitForFunction("window.heard"));
        List<?> heard = (List<?>) page.evaluate("window.heard");
        assertThat(((Number) heard.get(0)).doubleValue())
                .isCloseTo(Media.sound(ResPath.of(SOUND), bytes(SOUND)).seconds(), within(0.001));
        assertThat(((Number) heard.get(1)).doubleValue()).isGreaterThan(0.02);

        Easel easel = new Easel(page, "32x16");
        easel.use("Fill", "#ff00ff");
        easel.stroke(8, 8);
        awaitInGame(0xffff00ff);
        visit.inspect("drawing-beside-the-game");
        editor.control("Stop");
    }

    private void drawSprite() {
        make("New picture");
        Easel easel = new Easel(page, "16x16");
        easel.press("Filled shapes");
        easel.use("Rectangle", "#ff0000");
        easel.stroke(1, 1, 14, 14);
        easel.press("Add a frame");
        easel.awaitSize("32x16");
        easel.awaitFrame(2);
        easel.use("Ellipse", "#00ff00");
        easel.stroke(3, 3, 12, 12);
        easel.set("fps", "3");
        awaitSaved("assets/sprite.ptatlas", "frames = [\"sprite_0\", \"sprite_1\"]\nfps = 3.0");
        visit.inspect("onion-skin");
    }

    private void makeSound() {
        make("New sound");
        Area maker = new Area(page.locator("pitelier-sound-maker"));
        for (String button : List.of("Jump", "Mutate", "Sine")) {
            maker.button(button).waitFor();
            String before = settings();
            maker.press(button);
            await(() -> !settings().equals(before), () -> button + " changed nothing");
        }
        maker.field("Hold").fill("0.5");
        await(() -> settings().contains("\"p_env_sustain\":0.5,"), this::settings);
        visit.inspect("sound-maker");

        editor.tab("sound.wav").press("Delete");
        byte[] tuned = bytes(SOUND);
        editor.files.open(SOUND);
        maker.shows("567 ms");
        assertThat(bytes(SOUND)).isEqualTo(tuned);
        maker.field("Hold").fill("0.4");
        maker.shows("363 ms");
        page.keyboard().press("Control+z");
        maker.shows("567 ms");
        assertThat(bytes(SOUND)).isEqualTo(tuned);
    }
}
