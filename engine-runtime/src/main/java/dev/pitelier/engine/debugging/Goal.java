package dev.pitelier.engine.debugging;

/**
 * Where a move from one step of a frame ends: at the nearest other step that has a breakpoint, or that is at most
 * {@code depth} calls deep. Steps count from 0.
 */
public record Goal(int step, boolean backward, int depth) {
    public static final Goal FIRST_BREAKPOINT = new Goal(-1, false, 0);

    boolean accepts(int index, int stepDepth, boolean isBreakpoint) {
        return (backward ? index < step : index > step) && (isBreakpoint || stepDepth <= depth);
    }
}
