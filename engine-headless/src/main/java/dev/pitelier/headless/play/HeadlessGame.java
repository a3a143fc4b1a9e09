package dev.pitelier.headless.play;

import dev.pitelier.engine.app.Progress;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.GameBuilder;
import dev.pitelier.engine.game.Playback;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.pack.Settings;
import dev.pitelier.engine.replay.Replay;
import dev.pitelier.headless.raster.SoftwareGraphics;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A game in a window of the project's size that nobody sees, with no sound. It draws only for a screenshot. */
public final class HeadlessGame {
    /** The longest side of a screenshot. */
    public static final int MAX_SIDE = 8192;

    private final GameBuilder builder;
    private final SoftwareGraphics graphics;
    private @Nullable Game game;

    /** Takes over a builder of the pack's game, which has its scene, seed and console set. */
    public HeadlessGame(Pack pack, GameBuilder builder) {
        Settings settings = Objects.requireNonNullElse(pack.settings(), Settings.DEFAULT);
        graphics = new SoftwareGraphics(
                Math.min(MAX_SIDE, settings.windowWidth()), Math.min(MAX_SIDE, settings.windowHeight()));
        this.builder = builder.resource(Graphics.class, graphics).interpolationOff();
    }

    /** Plays frames of equal length, until the last or until the game quits. */
    public Game play(int frames, double framesPerSecond, InputFile input) {
        Game played = builder.build();
        game = played;
        played.start();
        while (played.frames() < frames && !played.hasQuit()) {
            input.before(played.frames() + 1).forEach(played::input);
            Progress progress = played.frame(1 / framesPerSecond, false);
            while (progress == Progress.WAITING) {
                Thread.onSpinWait();
                progress = played.resume();
            }
        }
        return played;
    }

    /** Plays a recording, or at most this many frames of it. */
    public Game replay(Replay replay, int frames) {
        Playback playback = builder.replay(replay);
        game = playback.game();
        for (int left = frames; left > 0 && playback.nextFrame(false); ) {
            left--;
        }
        playback.game().start();
        return playback.game();
    }

    /** Draws the game as it is now. */
    public SoftwareGraphics screenshot() {
        Objects.requireNonNull(game, "Play the game before taking its screenshot.")
                .redraw();
        return graphics;
    }
}
