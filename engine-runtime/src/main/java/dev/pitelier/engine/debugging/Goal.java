package dev.pitelier.engine.debugging;

import dev.pitelier.vm.interpreter.Tracer.Event;

/**
 * Where a move from one step of a frame ends: at the nearest other step that has a breakpoint, or that is at most
 * {@code depth} calls deep. Steps count from 0.
 */
public record Goal(int step, boolean backward, int depth) {
    public static final Goal FIRST_BREAKPOINT = new Goal(-1, false, 0);

    /** As the depth: only the first line of a call that the engine made. */
    public static final int NEXT_HOOK = -1;

    boolean accepts(int index, Event event, int stepDepth, boolean isBreakpoint) {
        boolean isShallow = depth == NEXT_HOOK ? event == Event.CALL && stepDepth == 1 : stepDepth <= depth;
        return (backward ? index < step : index > step) && (isBreakpoint || isShallow);
    }
}
