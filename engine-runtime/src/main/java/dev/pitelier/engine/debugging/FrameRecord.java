package dev.pitelier.engine.debugging;

import dev.pitelier.engine.console.Problem;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.interpreter.Frame;
import dev.pitelier.vm.interpreter.Interpreter;
import dev.pitelier.vm.interpreter.Tracer.Event;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the project's scripts did in one frame. It counts every step, and keeps a bounded stretch of them. */
public final class FrameRecord {
    public static final int MAX_STEPS = 1000;

    private static final int MAX_FAILURES = 100;

    /** An exception is told from those raised while it travels, in {@code finally} blocks, by remembering a few. */
    private static final int RECENT_RAISES = 8;

    /**
     * An exception that no script caught.
     *
     * @param step where it was raised; -1 if the frame was not traced, or no line of the project was running
     */
    public record Failure(int step, Problem problem) {}

    private final Vm vm;
    private final int frame;
    private final Focus focus;
    private final boolean traced;
    private final List<Step> steps = new ArrayList<>(0);
    private final List<Failure> failures = new ArrayList<>(0);
    private final @Nullable Object[] raised = new Object[RECENT_RAISES];
    private final int[] raisedAt = new int[RECENT_RAISES];
    private @Nullable ValueHistory history;
    private int raises;
    private int from;
    private int count;
    private int found = -1;
    private int lastBreakpoint = -1;

    FrameRecord(Vm vm, int frame, Focus focus, boolean traced) {
        this.vm = vm;
        this.frame = frame;
        this.focus = focus;
        this.traced = traced;
        from = focus.from();
    }

    public int frame() {
        return frame;
    }

    /** False if it knows only the failures. */
    public boolean isTraced() {
        return traced;
    }

    /** How many steps the frame took. */
    public int count() {
        return count;
    }

    /** The first step that was kept. */
    public int from() {
        return steps.isEmpty() ? count : from;
    }

    /** The first step after those that were kept. */
    public int end() {
        return from() + steps.size();
    }

    /** The step that meets the focus's goal, or -1. */
    public int found() {
        return found;
    }

    /** The last step that had a breakpoint, or -1. */
    public int lastBreakpoint() {
        return lastBreakpoint;
    }

    public List<Failure> failures() {
        return failures;
    }

    /** One of the steps that were kept. */
    public Step step(int index) {
        return steps.get(index - from);
    }

    /** The kept step that meets a goal, or -1. */
    public int find(Goal goal, Breakpoints breakpoints) {
        Map<String, byte[]> files = new HashMap<>();
        for (int i = 0; i < steps.size(); i++) {
            int index = goal.backward() ? end() - 1 - i : from + i;
            Step step = step(index);
            Step.Call call = step.calls.get(0);
            CompiledModule module = call.routine.module;
            byte[] lines = files.computeIfAbsent(module.fileName(), file -> breakpoints.in(file, module.source()));
            if (goal.accepts(
                    index, step.event, step.depth, Step.startsLine(step.event) && Breakpoints.has(lines, call.line))) {
                return index;
            }
        }
        return -1;
    }

    /**
     * What something held at a kept step; null if that was not recorded, as it will be once the path is watched.
     *
     * @param path lines of text: the index of one of the step's calls, then {@code locals} or {@code globals}, then the
     *     {@link Variable#id} of each value on the way
     */
    public @Nullable List<Variable> variables(int index, String path) {
        ValueHistory values = history();
        Contents contents = values.follow(step(index), index, path, false);
        return contents == null ? null : new ValueText(vm, values, index).rows(contents);
    }

    void take(Frame at, Event event, int line, @Nullable Object value, boolean isBreakpoint) {
        if (event == Event.SUSPEND || (event == Event.RAISE && !noteRaise(value))) {
            return;
        }
        int index = count++;
        int depth = Interpreter.of(vm).depth();
        if (isBreakpoint) {
            lastBreakpoint = index;
            from = from < 0 ? index : from;
        }
        if ((found < 0 || focus.goal().backward()) && focus.goal().accepts(index, event, depth, isBreakpoint)) {
            found = index;
        }
        if (from >= 0
                && index == from + steps.size()
                && steps.size() < MAX_STEPS
                && (index <= focus.through() || !history().isFull())) {
            Step step = new Step(at, event, line, depth, value, history().reader);
            steps.add(step);
            history().capture(step, index, focus.watched());
        }
    }

    void fail(PyException exception, Problem problem) {
        if (failures.size() < MAX_FAILURES) {
            failures.add(new Failure(stepOf(exception), problem));
        }
    }

    /** False for an exception that is only passing through on its way out. */
    private boolean noteRaise(@Nullable Object exception) {
        if (stepOf(exception) >= 0) {
            return false;
        }
        raised[raises] = exception;
        raisedAt[raises] = count;
        raises = (raises + 1) % RECENT_RAISES;
        return true;
    }

    private int stepOf(@Nullable Object exception) {
        for (int i = 0; i < RECENT_RAISES; i++) {
            if (raised[i] == exception) {
                return raisedAt[i];
            }
        }
        return -1;
    }

    private ValueHistory history() {
        if (history == null) {
            history = new ValueHistory();
        }
        return history;
    }
}
