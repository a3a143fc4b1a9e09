package dev.pitelier.engine.game;

import dev.pitelier.engine.replay.Replay;
import java.util.List;

/** Drives a game from a {@link Replay}. */
public final class Playback {
    private final Game game;
    private final List<Replay.Step> steps;
    private int step;
    private int framesDone;

    Playback(Game game, Replay replay) {
        this.game = game;
        steps = replay.steps();
        game.isReplay = true;
    }

    public Game game() {
        return game;
    }

    /** The length of the next frame, so that a player can keep the recorded pace; zero when there are no more. */
    public double nextSeconds() {
        int done = framesDone;
        for (int i = step; i < steps.size(); i++) {
            if (steps.get(i) instanceof Replay.Frames frames) {
                if (done < frames.count()) {
                    return Math.max(Double.MIN_NORMAL, frames.seconds());
                }
                done = 0;
            }
        }
        return 0;
    }

    /** Plays the next frame, drawn or not; false when there are no more. While a frame is waiting, goes on with that. */
    public boolean nextFrame(boolean draw) {
        if (game.isWaiting()) {
            game.resume();
            return true;
        }
        for (; step < steps.size(); step++) {
            switch (steps.get(step)) {
                case Replay.Event event -> game.input(event.event());
                case Replay.Patch patch -> game.patch(patch.patch());
                case Replay.Arrived arrived -> {
                    game.start();
                    game.take(arrived);
                }
                case Replay.Asked asked -> game.ask(asked.request());
                case Replay.Frames frames -> {
                    if (framesDone < frames.count()) {
                        framesDone++;
                        game.frame(frames.seconds(), draw);
                        return true;
                    }
                    framesDone = 0;
                }
            }
        }
        return false;
    }
}
