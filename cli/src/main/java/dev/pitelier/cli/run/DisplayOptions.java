package dev.pitelier.cli.run;

import dev.pitelier.cli.terminal.Terminal;
import dev.pitelier.engine.game.GameBuilder;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.headless.display.DisplayGame;
import dev.pitelier.headless.display.Framebuffer;
import dev.pitelier.headless.display.KeyDevice;
import dev.pitelier.headless.display.SpanSink;
import dev.pitelier.headless.display.SpanStream;
import dev.pitelier.headless.play.HeadlessGame;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code run --display}. */
final class DisplayOptions {
    private static final String SIZE = "[1-9]\\d{0,3}[xX][1-9]\\d{0,3}";

    @Option(
            names = "--display",
            paramLabel = "FILE",
            description = "Draw to a small display: a framebuffer such as /dev/fb1, a file, a pipe or a serial line.")
    private @Nullable Path file;

    @Option(names = "--size", paramLabel = "WxH", description = "The display's size. Default: 240x135.")
    private String size = "240x135";

    @Option(names = "--spans", description = "Write a stream of spans even to a plain file, as to a pipe.")
    private boolean spans;

    @Option(
            names = "--keys",
            paramLabel = "DEVICE",
            description = "With --display, read keys from a device in /dev/input.")
    private @Nullable Path keys;

    boolean isWanted() {
        return file != null;
    }

    /** What is wrong with the flags, if anything. */
    @Nullable
    String misuse() {
        return size.matches(SIZE) && Math.max(side(0), side(1)) <= HeadlessGame.MAX_SIDE
                ? null
                : "--size is a width and a height of at most " + HeadlessGame.MAX_SIDE + ", such as 240x135.";
    }

    SpanSink open(Terminal terminal) throws IOException {
        Path target = terminal.resolve(Objects.requireNonNull(file));
        return !spans && Framebuffer.suits(target)
                ? new Framebuffer(target, side(0))
                : new SpanStream(Files.newOutputStream(target), side(0), side(1));
    }

    DisplayGame start(Terminal terminal, GameBuilder builder, SpanSink sink) throws IOException {
        DisplayGame game = new DisplayGame(builder, side(0), side(1), sink);
        if (keys != null) {
            InputStream device = Files.newInputStream(terminal.resolve(keys));
            Thread.ofPlatform().name("keys").daemon().start(() -> {
                try (device) {
                    KeyDevice.read(device, game::input);
                } catch (IOException unplugged) {
                    game.input(new InputEvent.FocusLost());
                }
            });
        }
        return game;
    }

    private int side(int index) {
        return Integer.parseInt(size.split("[xX]", -1)[index]);
    }
}
