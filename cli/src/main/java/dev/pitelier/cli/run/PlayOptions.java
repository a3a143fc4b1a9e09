package dev.pitelier.cli.run;

import dev.pitelier.cli.terminal.CommandFailure;
import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.desktop.DesktopPlayer;
import dev.pitelier.desktop.threads.ThreadWorkers;
import dev.pitelier.desktop.window.NoWindowException;
import dev.pitelier.engine.binary.FormatException;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.GameBuilder;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.parallel.Workers;
import dev.pitelier.engine.replay.Replay;
import dev.pitelier.engine.replay.ReplayFormat;
import dev.pitelier.headless.display.DisplayGame;
import dev.pitelier.headless.play.HeadlessGame;
import dev.pitelier.headless.play.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how a game is played, and the three ways to play it. */
final class PlayOptions {
    @Option(names = "--frames", paramLabel = "N", description = "How many frames to play.")
    private @Nullable Integer frames;

    @Option(names = "--fps", paramLabel = "N", description = "Frames to each second of game time. Default: 60.")
    private double framesPerSecond = 60;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "What random starts from. Default: 0 when headless, and otherwise a fresh number.")
    private @Nullable Long seed;

    @Option(
            names = "--input",
            paramLabel = "FILE",
            description = "What the player does, in lines such as `10 down Space`.")
    private @Nullable Path input;

    @Option(names = "--screenshot", paramLabel = "PNG", description = "Save a picture of the last frame.")
    private @Nullable Path screenshot;

    @Option(names = "--record", paramLabel = "FILE", description = "Save the run as a replay.")
    private @Nullable Path record;

    @Option(names = "--replay", paramLabel = "FILE", description = "Play a replay, with its own scene, seed and input.")
    private @Nullable Path replay;

    @Option(
            names = "--workers",
            paramLabel = "N",
            description =
                    "Threads for parallel scripts, beside the frame's. No result depends on it. Default: one for each other core.")
    private int workers = ThreadWorkers.spareCores();

    /** What is wrong with the flags, if anything. */
    @Nullable
    String misuse(boolean headless, boolean onDisplay) {
        if (!headless && !onDisplay && (input != null || screenshot != null)) {
            return "--input and --screenshot need --headless.";
        }
        if (onDisplay && replay != null) {
            return "A replay has its own window size. Leave out --display or --replay.";
        }
        if (headless && frames == null && replay == null) {
            return "Say how long to play: --frames 600 is ten seconds.";
        }
        if ((frames != null && frames < 0) || workers < 0) {
            return "--frames and --workers cannot be negative.";
        }
        if (!(framesPerSecond > 0 && Double.isFinite(framesPerSecond))) {
            return "--fps must be a number above zero, such as 60.";
        }
        return replay != null && input != null ? "A replay has its own input. Leave out --input or --replay." : null;
    }

    void prepare(GameBuilder builder, boolean headless) {
        builder.seed(seed != null ? seed : headless ? 0 : new Random().nextInt());
        builder.resource(Workers.class, new ThreadWorkers(workers, !headless));
        if (record != null) {
            builder.record();
        }
    }

    Game playHeadless(Terminal terminal, Pack pack, GameBuilder builder) throws IOException {
        HeadlessGame headless = new HeadlessGame(pack, builder);
        Game game = replay == null
                ? headless.play(frameLimit(), framesPerSecond, readInput(terminal))
                : headless.replay(readReplay(terminal, replay), frameLimit());
        if (screenshot != null) {
            save(terminal.resolve(screenshot), headless.screenshot().toPng());
        }
        return game;
    }

    Game playOn(Terminal terminal, DisplayGame display, boolean paced) throws IOException {
        Game game = display.play(frameLimit(), framesPerSecond, paced, readInput(terminal));
        if (screenshot != null) {
            save(terminal.resolve(screenshot), display.screen().toPng());
        }
        return game;
    }

    Game playIn(Terminal terminal, DesktopPlayer window) throws IOException {
        try {
            return window.stopAfter(frameLimit())
                    .replay(replay == null ? null : readReplay(terminal, replay))
                    .play();
        } catch (NoWindowException e) {
            throw new CommandFailure(e.getMessage() + " To play without one, add --headless --frames 600.", e);
        }
    }

    void saveRecording(Terminal terminal, Game game) throws IOException {
        if (record != null) {
            save(terminal.resolve(record), ReplayFormat.write(game.recording()));
        }
    }

    private int frameLimit() {
        return Objects.requireNonNullElse(frames, Integer.MAX_VALUE);
    }

    private InputFile readInput(Terminal terminal) throws IOException {
        try {
            return input == null
                    ? InputFile.EMPTY
                    : InputFile.parse(input.toString(), Files.readAllBytes(terminal.resolve(input)));
        } catch (InputFile.Unreadable e) {
            throw new CommandFailure(String.valueOf(e.getMessage()));
        }
    }

    private static Replay readReplay(Terminal terminal, Path file) throws IOException {
        try {
            return ReplayFormat.read(Files.readAllBytes(terminal.resolve(file)));
        } catch (FormatException e) {
            throw new CommandFailure(file + ": " + e.getMessage());
        }
    }

    private static void save(Path file, byte[] bytes) throws IOException {
        Path folder = file.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Files.write(file, bytes);
    }
}
