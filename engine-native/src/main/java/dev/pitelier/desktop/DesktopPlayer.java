package dev.pitelier.desktop;

import dev.pitelier.desktop.opengl.OpenGlGraphics;
import dev.pitelier.desktop.sound.Speakers;
import dev.pitelier.desktop.window.Gamepads;
import dev.pitelier.desktop.window.Window;
import dev.pitelier.engine.app.Progress;
import dev.pitelier.engine.audio.Audio;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.GameBuilder;
import dev.pitelier.engine.game.Playback;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.Settings;
import dev.pitelier.engine.replay.Replay;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays a game in a window until it quits or the window closes. Use it on the program's first thread. */
public final class DesktopPlayer {
    /** Where the screen does not hold frames back, they are held to 250 a second. */
    private static final long SHORTEST_FRAME_NANOS = 4_000_000;

    private final Settings settings;
    private final GameBuilder builder;
    private final Queue<Pack> patches = new ConcurrentLinkedQueue<>();
    private int frameLimit = Integer.MAX_VALUE;
    private boolean fullScreen;
    private @Nullable Replay replay;

    /** Takes over a builder of the pack's game, which has its seed, saves and console set. */
    public DesktopPlayer(Pack pack, GameBuilder builder) {
        settings = Objects.requireNonNullElse(pack.settings(), Settings.DEFAULT);
        this.builder = builder;
    }

    public DesktopPlayer stopAfter(int frames) {
        frameLimit = frames;
        return this;
    }

    public DesktopPlayer fullScreen(boolean wanted) {
        fullScreen = wanted;
        return this;
    }

    /** Shows a recording at its own pace, and takes no input. */
    public DesktopPlayer replay(@Nullable Replay recording) {
        replay = recording;
        return this;
    }

    /** Applies a patch before the next frame. Any thread may call it. */
    public void patch(Pack patch) {
        patches.add(patch);
    }

    /** Returns the game as it ended. */
    public Game play() {
        try (Window window = new Window(settings.name(), settings.windowWidth(), settings.windowHeight());
                Speakers speakers = new Speakers()) {
            if (fullScreen) {
                window.toggleFullScreen();
            }
            OpenGlGraphics graphics = new OpenGlGraphics();
            builder.resource(Graphics.class, graphics).resource(Audio.class, speakers.audio());
            return replay == null ? playLive(window, graphics) : playBack(window, graphics, builder.replay(replay));
        }
    }

    private Game playLive(Window window, OpenGlGraphics graphics) {
        Game game = builder.build();
        Consumer<InputEvent> input = game::input;
        Gamepads gamepads = new Gamepads();
        window.listen(input);
        poll(window, graphics, input);
        // An event starts the game and is recorded, so a replay starts at the same size even if another follows at
        // once.
        game.input(new InputEvent.FocusLost());
        for (long last = System.nanoTime(); goesOn(window, game); ) {
            poll(window, graphics, input);
            gamepads.poll(input);
            for (Pack patch = patches.poll(); patch != null; patch = patches.poll()) {
                game.patch(patch);
            }
            long now = System.nanoTime();
            for (Progress progress = game.frame((now - last) / 1e9, !window.isHidden());
                    progress == Progress.WAITING;
                    progress = game.resume()) {
                Thread.onSpinWait();
            }
            last = now;
            window.show();
            LockSupport.parkNanos(now + SHORTEST_FRAME_NANOS - System.nanoTime());
        }
        return game;
    }

    /** Frames that fall behind the recorded pace are played without being drawn. */
    private Game playBack(Window window, OpenGlGraphics graphics, Playback playback) {
        window.listen(ignored -> {});
        for (long due = System.nanoTime(); goesOn(window, playback.game()) && playback.nextSeconds() > 0; ) {
            poll(window, graphics, ignored -> {});
            due += (long) (playback.nextSeconds() * 1e9);
            boolean inTime = System.nanoTime() < due;
            playback.nextFrame(inTime);
            if (inTime) {
                window.show();
                LockSupport.parkNanos(due - System.nanoTime());
            }
        }
        return playback.game();
    }

    private boolean goesOn(Window window, Game game) {
        return !window.isClosing() && !game.hasQuit() && game.frames() < frameLimit;
    }

    private static void poll(Window window, OpenGlGraphics graphics, Consumer<InputEvent> input) {
        InputEvent.Resize size = window.poll();
        if (size != null) {
            graphics.resize(window.pixelWidth(), window.pixelHeight());
            input.accept(size);
        }
    }
}
