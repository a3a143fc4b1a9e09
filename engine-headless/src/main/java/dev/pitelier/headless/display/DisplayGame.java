package dev.pitelier.headless.display;

import dev.pitelier.engine.app.Progress;
import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.game.GameBuilder;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.headless.play.InputFile;
import dev.pitelier.headless.raster.SoftwareGraphics;
import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;

/** A game on a small display, with no sound. */
public final class DisplayGame {
    private final SoftwareGraphics graphics;
    private final SpanDisplay display;
    private final Game game;
    private final Queue<InputEvent> events = new ConcurrentLinkedQueue<>();
    private final Queue<Pack> patches = new ConcurrentLinkedQueue<>();

    public DisplayGame(GameBuilder builder, int width, int height, SpanSink sink) {
        graphics = new SoftwareGraphics(width, height);
        display = new SpanDisplay(graphics, sink);
        game = builder.resource(Graphics.class, graphics).interpolationOff().build();
        game.input(new InputEvent.Resize(width, height));
    }

    /** Takes an event for the next frame. Any thread may call it. */
    public void input(InputEvent event) {
        events.add(event);
    }

    /** Takes a patch for the next frame. Any thread may call it. */
    public void patch(Pack patch) {
        patches.add(patch);
    }

    /** The last frame, in full colour. */
    public SoftwareGraphics screen() {
        return graphics;
    }

    /**
     * Plays until the game has had this many frames, or quits.
     *
     * @param paced whether to keep to the clock. A display that cannot keep up is then sent fewer frames
     */
    public Game play(int frames, double framesPerSecond, boolean paced, InputFile script) throws IOException {
        game.start();
        long period = (long) (1e9 / framesPerSecond);
        long lag = 0;
        while (game.frames() < frames && !game.hasQuit()) {
            long start = System.nanoTime();
            script.before(game.frames() + 1).forEach(game::input);
            for (InputEvent event = events.poll(); event != null; event = events.poll()) {
                game.input(event);
            }
            for (Pack patch = patches.poll(); patch != null; patch = patches.poll()) {
                game.patch(patch);
            }
            for (Progress progress = game.frame(1 / framesPerSecond + lag / 1e9);
                    progress == Progress.WAITING;
                    progress = game.resume()) {
                Thread.onSpinWait();
            }
            display.send();
            if (paced) {
                LockSupport.parkNanos(start + period - System.nanoTime());
                lag = Math.max(0, System.nanoTime() - start - period);
            }
        }
        return game;
    }
}
