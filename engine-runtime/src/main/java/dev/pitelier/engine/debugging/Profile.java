package dev.pitelier.engine.debugging;

import dev.pitelier.vm.bytecode.Instruction;
import dev.pitelier.vm.interpreter.Frame;
import dev.pitelier.vm.interpreter.Interpreter;
import dev.pitelier.vm.interpreter.Routine;
import dev.pitelier.vm.interpreter.Tracer;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Where the project's scripts spend their time. The clock is read at every line, and what has passed goes to the line
 * before, with all that it asked of the engine and the library. A browser's clock is coarse, which makes this sampling.
 */
public final class Profile implements Tracer {
    private static final int CALIBRATION_READS = 20_000;

    /** One function's counts, and its times in milliseconds. */
    public final class Function implements Observer {
        public final Routine routine;

        /** By line, from the function's first. */
        public final double[] lineTimes;

        public final double[] lineRuns;
        public double calls;
        public double ownTime;

        /** With the functions that it called. */
        public double totalTime;

        private int line;
        private int creditedAt;

        private Function(Routine routine) {
            this.routine = routine;
            lineTimes = new double[lastLine(routine) + 1 - routine.code.firstLine()];
            lineRuns = new double[lineTimes.length];
        }

        @Override
        public void at(Frame frame, Event event, int number, @Nullable Object value) {
            account();
            int depth = Interpreter.of(vm).depth();
            while (stack.size() >= depth) {
                stack.remove(stack.size() - 1);
            }
            if (Step.startsLine(event)) {
                while (stack.size() < depth - 1) {
                    stack.add(null);
                }
                stack.add(this);
                line = Math.max(0, number - routine.code.firstLine());
                lineRuns[line]++;
                calls += event == Event.CALL ? 1 : 0;
            }
        }
    }

    private final Vm vm;
    private final DoubleSupplier clock;
    private final double readingCost;
    private final Map<String, Function> functions = new LinkedHashMap<>();

    /** The function at each depth of call, or null for the library's. */
    private final List<@Nullable Function> stack = new ArrayList<>();

    private double last;

    /** What reading the clock has cost, and has not been taken off yet. */
    private double debt;

    private int samples;

    Profile(Vm vm, DoubleSupplier clock) {
        this.vm = vm;
        this.clock = clock;
        double start = clock.getAsDouble();
        for (int i = 0; i < CALIBRATION_READS; i++) {
            last = clock.getAsDouble();
        }
        readingCost = (last - start) / CALIBRATION_READS;
    }

    /** The number of the last line of some code. */
    public static int lastLine(Routine routine) {
        int last = routine.code.firstLine();
        for (Instruction instruction : routine.code.instructions()) {
            last = Math.max(last, instruction.span().endLine());
        }
        return last;
    }

    /** Every function that has been linked, some of which may not have run. */
    public Collection<Function> functions() {
        return functions.values();
    }

    @Override
    public @Nullable Observer observe(Routine routine) {
        String file = routine.module.fileName();
        if (!Step.isScript(routine)) {
            return null;
        }
        String key = file + ':' + routine.code.firstLine() + ':' + lastLine(routine) + routine.code.qualifiedName();
        return functions.computeIfAbsent(key, unused -> new Function(routine));
    }

    private void account() {
        double now = clock.getAsDouble();
        double passed = now - last;
        last = now;
        int top = stack.size() - 1;
        while (top >= 0 && stack.get(top) == null) {
            top--;
        }
        Function running = top < 0 ? null : stack.get(top);
        if (running == null) {
            return;
        }
        debt += readingCost;
        double spent = passed - debt;
        debt = Math.max(0, -spent);
        if (spent > 0) {
            running.ownTime += spent;
            running.lineTimes[running.line] += spent;
            samples++;
            for (Function caller : stack) {
                if (caller != null && caller.creditedAt != samples) {
                    caller.creditedAt = samples;
                    caller.totalTime += spent;
                }
            }
        }
    }
}
