package dev.pitelier.engine.debugging;

import java.util.List;

/**
 * What to record of a frame.
 *
 * @param from the first step to keep; negative for the first that has a breakpoint
 * @param through a step that is kept however much work that takes
 * @param goal is looked for among all the steps, kept or not
 * @param watched paths, as {@link FrameRecord#variables} takes them, whose values are kept however far away they lie
 */
public record Focus(int from, int through, Goal goal, List<String> watched) {
    static final Focus AT_BREAKPOINT = new Focus(-1, 0, Goal.FIRST_BREAKPOINT, List.of());
}
