package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.object.Slot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which operand of a call with keywords each parameter of one function takes, so that names are matched only once. */
final class KeywordPlan {
    private final Routine routine;
    private final int from;

    /** Null for a parameter that takes its default. */
    private final @Nullable Slot[] sources;

    private boolean fits;
    private int defaultsNeeded;

    private KeywordPlan(Op op, Routine routine, int from) {
        this.routine = routine;
        this.from = from;
        sources = new Slot[routine.simpleArity];
        int positional = op.count - from - op.keywords.length;
        fits = positional <= sources.length;
        List<String> names = routine.code.localNames().subList(0, sources.length);
        int firstNamed = Math.max(positional, routine.code.parameters().positionalOnly());
        for (int i = 0; fits && i < op.count - from; i++) {
            int parameter = i < positional ? i : names.indexOf(op.keywords[i - positional]);
            fits = i < positional || parameter >= firstNamed;
            if (fits) {
                sources[parameter] = op.list[from + i];
            }
        }
        for (int i = sources.length - 1; i >= 0; i--) {
            defaultsNeeded = sources[i] == null ? sources.length - i : defaultsNeeded;
        }
    }

    /** Enters the function, or gives null to leave the call, and any error in it, to {@link Binder}. */
    static @Nullable Frame enter(Interpreter interpreter, Op op, PyFunction function, int from) {
        // In a recursion the operands may be the very registers that they are bound for.
        if (function.routine.simpleArity < 0 || function.routine.innermost != null) {
            return null;
        }
        KeywordPlan plan = op.plan;
        if (plan == null || plan.routine != function.routine || plan.from != from) {
            plan = new KeywordPlan(op, function.routine, from);
            op.plan = plan;
        }
        if (!plan.fits || plan.defaultsNeeded > function.defaults.size()) {
            return null;
        }
        interpreter.budget.charge(1);
        Frame frame = interpreter.push(function, Frame.TO_CALLER);
        Slot register = frame.routine.firstRegister;
        for (int i = 0; i < plan.sources.length; i++) {
            Slot source = plan.sources[i];
            if (source == null) {
                register.set(function.defaultOf(i));
            } else {
                register.copy(source);
            }
            register = register.next;
        }
        return frame;
    }
}
