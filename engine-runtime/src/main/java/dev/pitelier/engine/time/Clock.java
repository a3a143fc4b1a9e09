package dev.pitelier.engine.time;

/** Game time, as a resource. */
public final class Clock {
    /** The length of a fixed tick in seconds. */
    public static final double TICK = 1.0 / 60;

    /** Sums of frame times that differ by less than this are equal: sixty sixtieths must make a second. */
    public static final double EPSILON = 1e-9;

    /** A longer frame counts as this long, so that a stall does not make things jump. */
    private static final double MAX_DELTA = 0.1;

    /** The most simulation that one frame catches up on. */
    private static final double MAX_BACKLOG = 0.25;

    private double timeScale = 1;
    private double delta;
    private double unscaledDelta;
    private double time;
    private double backlog;
    private int frame;
    private int ticks;
    private boolean inTick;

    /** This frame's seconds, after the time scale. It goes on while the game is paused. */
    public double delta() {
        return delta;
    }

    public double unscaledDelta() {
        return unscaledDelta;
    }

    /** The sum of all deltas. */
    public double time() {
        return time;
    }

    /** The number of the current frame, from 1; zero while the first scene loads. */
    public int frame() {
        return frame;
    }

    /** How many fixed ticks have begun. */
    public int ticks() {
        return ticks;
    }

    public boolean isInTick() {
        return inTick;
    }

    /** How far this frame is from the last tick toward the next, from 0 to 1. */
    public double tickFraction() {
        return Math.max(0, backlog / TICK);
    }

    public double timeScale() {
        return timeScale;
    }

    public void setTimeScale(double scale) {
        timeScale = scale;
    }

    /** For the frame loop: starts a frame that the platform measured at this many seconds. */
    public void beginFrame(double seconds) {
        frame++;
        unscaledDelta = seconds > 0 ? Math.min(seconds, MAX_DELTA) : 0;
        delta = unscaledDelta * timeScale;
        time += delta;
        backlog = Math.min(backlog + delta, MAX_BACKLOG);
    }

    /** For the frame loop: starts a tick if one is due, and otherwise ends this frame's ticks. */
    public boolean nextTick() {
        inTick = backlog >= TICK - EPSILON;
        if (inTick) {
            backlog -= TICK;
            ticks++;
        }
        return inTick;
    }
}
