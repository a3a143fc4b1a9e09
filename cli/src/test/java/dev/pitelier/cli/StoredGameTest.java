package dev.pitelier.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.FolderFiles;
import dev.pitelier.engine.console.ConsoleSink;
import dev.pitelier.engine.console.Problem;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.GameBuilder;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.PackFormat;
import dev.pitelier.engine.replay.ReplayFormat;
import dev.pitelier.engine.saving.SaveStore;
import dev.pitelier.headless.play.HeadlessGame;
import dev.pitelier.headless.play.InputFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens one game as the first release stored it. The samples are never made again: a new version gets new ones. */
class StoredGameTest {
    private static final Path SAMPLES = Path.of("src/test/resources/dev/pitelier/cli/stored");
    private static final List<String> FIRST_START = List.of("Ahoy 5 face", "high (0.0, 1.0, 1.0)", "None");

    private final List<String> said = new ArrayList<>();

    private GameBuilder gameOf(Pack pack) {
        return Game.builder(pack).console(new ConsoleSink() {
            @Override
            public void line(String text) {
                said.add(text);
            }

            @Override
            public void problem(Problem problem) {
                said.add(problem.summary());
            }
        });
    }

    private static byte[] sample(String name) throws IOException {
        return Files.readAllBytes(SAMPLES.resolve(name));
    }

    private static Pack built() {
        return PackBuilder.release(new FolderFiles(SAMPLES.resolve("project-1")));
    }

    @Test
    void theProjectStillPassesCheckAndPlays(@TempDir Path folder) throws IOException {
        PathUtils.copyDirectory(SAMPLES.resolve("project-1"), folder);
        CommandRun check = CommandRun.in(folder, "check", "--strict");
        assertThat(check.exitCode()).as(check.out()).isZero();

        assertThat(CommandRun.in(folder, "run", "--headless", "--frames", "2", "-q")
                        .out()
                        .lines())
                .isEqualTo(FIRST_START);
    }

    @Test
    void thePackStillPlaysAndDrawsWithItsOwnBytecodeAndFont() throws IOException {
        Pack stored = PackFormat.read(sample("game-1.pack"));
        var game = new HeadlessGame(stored, gameOf(stored));
        game.play(2, 60, InputFile.EMPTY);
        BufferedImage drawn =
                ImageIO.read(new ByteArrayInputStream(game.screenshot().toPng()));

        assertThat(said).isEqualTo(FIRST_START);
        // The label's last letter, beside the coin.
        assertThat(drawn.getRGB(170, 82, 12, 16, null, 0, 12)).contains(0xffffffff);
    }

    @Test
    void theSaveStillLoads() throws IOException {
        SaveStore saves = SaveStore.inMemory();
        saves.write("best", sample("best-1.save"));
        Pack pack = built();

        new HeadlessGame(pack, gameOf(pack).saves(saves)).play(1, 60, InputFile.EMPTY);

        assertThat(said)
                .endsWith(
                        "{'name': 'Zoë', 'at': Vec2(1.5, -2), 'runs': [1180591620717411303424, (None, True)], 'seen': {3}}");
    }

    @Test
    void theReplayStillPlays() throws IOException {
        Pack pack = built();

        Game game = new HeadlessGame(pack, gameOf(pack)).replay(ReplayFormat.read(sample("run-2.replay")), 100);

        assertThat(said).endsWith("None", "Jumped");
        assertThat(game.frames()).isEqualTo(5);
    }
}
