package dev.pitelier.engine.game;

import dev.pitelier.engine.app.Stage;
import java.util.function.DoubleSupplier;

/** Where one frame's milliseconds went. The game reuses the object. */
public final class FrameTimings {
    private final DoubleSupplier stopwatch;
    private double started;
    private double script;
    private double physics;
    private double draw;

    FrameTimings(DoubleSupplier stopwatch) {
        this.stopwatch = stopwatch;
    }

    /** Hooks, handlers, timers and tweens, with all that they ask of the engine. */
    public double script() {
        return script;
    }

    /** The simulation's steps. */
    public double physics() {
        return physics;
    }

    /** Preparing and drawing, {@code _draw} included. */
    public double draw() {
        return draw;
    }

    void reset() {
        script = 0;
        physics = 0;
        draw = 0;
    }

    void start() {
        started = stopwatch.getAsDouble();
    }

    void stop(Stage stage) {
        double took = stopwatch.getAsDouble() - started;
        switch (stage) {
            case PHYSICS -> physics += took;
            case PREPARE, DRAW -> draw += took;
            default -> script += took;
        }
    }
}
