package dev.pitelier.engine.input;

import dev.pitelier.engine.time.Clock;

/**
 * Something that is held or not, with its edges. Frames and fixed ticks each have their own edges, so a tap is seen
 * exactly once by both, however many ticks a frame has.
 */
public final class Switch {
    private final Clock clock;
    private boolean held;
    private boolean pressedInFrame;
    private boolean releasedInFrame;
    private boolean pressedInTick;
    private boolean releasedInTick;

    Switch(Clock clock) {
        this.clock = clock;
    }

    public boolean isHeld() {
        return held;
    }

    /** Whether it went down since the last frame or, during a tick, since the last tick. */
    public boolean wasPressed() {
        return clock.isInTick() ? pressedInTick : pressedInFrame;
    }

    public boolean wasReleased() {
        return clock.isInTick() ? releasedInTick : releasedInFrame;
    }

    void set(boolean down) {
        if (down != held) {
            held = down;
            pressedInFrame |= down;
            pressedInTick |= down;
            releasedInFrame |= !down;
            releasedInTick |= !down;
        }
    }

    void endTick() {
        pressedInTick = false;
        releasedInTick = false;
    }

    void endFrame() {
        pressedInFrame = false;
        releasedInFrame = false;
    }
}
