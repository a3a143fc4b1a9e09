package dev.pitelier.engine.game;

import dev.pitelier.engine.chunks.ReplayWorlds;
import dev.pitelier.engine.input.InputEvent;
import dev.pitelier.engine.replay.Replay;
import dev.pitelier.engine.saving.SaveStore;
import dev.pitelier.engine.streaming.Worlds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drives a game from a {@link Replay}. */
public final class Playback {
    private final Game game;
    private final List<Replay.Step> steps;
    private final ReplayWorlds worlds;
    private SaveStore saves;
    private int step;
    private int framesDone;

    Playback(GameBuilder builder, Replay replay, ReplayWorlds worlds) {
        this.worlds = worlds;
        saves = replay.saveStore();
        game = builder.saves(new SaveStore() {
                    @Override
                    public byte @Nullable [] read(String name) {
                        return saves.read(name);
                    }

                    @Override
                    public void write(String name, byte @Nullable [] bytes) {
                        saves.write(name, bytes);
                    }
                })
                .worlds(worlds)
                .build();
        steps = replay.steps();
        game.isReplay = true;
    }

    public Game game() {
        return game;
    }

    /** The store that the game is using. */
    public SaveStore saves() {
        return saves;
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
        if (!reachFrame()) {
            return false;
        }
        framesDone++;
        game.frame(((Replay.Frames) steps.get(step)).seconds(), draw);
        return true;
    }

    /** Hands the game over to live input and saves, between two frames. It takes the edits that lay ahead. */
    public void leave(SaveStore liveSaves) {
        for (; step < steps.size(); step++) {
            if (steps.get(step) instanceof Replay.Patch patch) {
                game.patch(patch.patch());
            }
        }
        game.isReplay = false;
        saves = liveSaves;
        worlds.goLive();
        game.app().get(Worlds.class).restart();
        game.input(new InputEvent.FocusLost());
    }

    /** Applies what comes before the next frame, and tells whether there is one. */
    public boolean reachFrame() {
        for (; step < steps.size(); step++) {
            switch (steps.get(step)) {
                case Replay.Event event -> game.input(event.event());
                case Replay.Patch patch -> game.patch(patch.patch());
                case Replay.Arrived arrived -> {
                    game.start();
                    game.take(arrived);
                }
                case Replay.Streamed streamed -> {
                    game.start();
                    game.take(streamed);
                }
                case Replay.Asked asked -> game.ask(asked.request());
                case Replay.Frames frames -> {
                    if (framesDone < frames.count()) {
                        return true;
                    }
                    framesDone = 0;
                }
            }
        }
        return false;
    }
}
