package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.Span;
import dev.pitelier.vm.object.Cell;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyException;
import dev.pitelier.vm.object.Slot;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One call in progress. An ordinary function's frames are reused, so keep no frame past its call. */
@SuppressWarnings("NullAway.Init") // Entering the frame sets where it is.
public final class Frame {
    // Who gets the result.
    /** The caller's op, in the same dispatch loop. */
    static final int TO_CALLER = 0;

    /** The Java code that is waiting for the dispatch loop. */
    static final int TO_HOST = 1;

    /** Nobody, as this is {@code __init__}: the caller's op gets {@link #instance}. */
    static final int INITIALIZER = 2;

    /** Nobody, as this is a property's setter. */
    static final int SETTER = 3;

    /** The caller's op, unless it is NotImplemented, as this is a hook such as {@code __add__}. */
    static final int OPERATOR = 4;

    /** The caller's {@code for} loop, which is running this generator in its own dispatch loop. */
    static final int FOR_LOOP = 5;

    public final Routine routine;

    /** The function's routine, of which {@link #routine} may be a twin. */
    final Routine original;

    // The frames for the levels of recursion next to this one.
    final @Nullable Frame outer;

    @Nullable
    Frame deeper;

    /** The outer frame, if it uses the same registers. */
    final @Nullable Frame displaced;

    int returns;

    /** The op being run. It is up to date whenever anything outside the dispatch loop can look. */
    Op at;

    @Nullable
    Frame caller;

    Object instance;

    /** The generator that this frame is the body of. */
    @Nullable
    Generator generator;

    private Slot @Nullable [] saved;
    private boolean isSaved;

    Frame(Routine routine, Routine original, @Nullable Frame outer) {
        this.routine = routine;
        this.original = original;
        this.outer = outer;
        displaced = outer != null && outer.routine == routine ? outer : null;
    }

    /** The frame that called this one, if Python did. */
    public @Nullable Frame caller() {
        return caller;
    }

    /** The source of what is being run. */
    public Span span() {
        return at.instruction.span();
    }

    /** {@code locals()}: the namespace of a module or class, and a snapshot of a function's variables. */
    public Object locals() {
        Code code = routine.code;
        if (code.kind() == Code.Kind.CLASS) {
            return registers()[0].get();
        }
        PyDict locals = new PyDict();
        for (int i = 0; i < routine.localCount; i++) {
            Object value = variable(i);
            if (value != null && !code.localNames().get(i).startsWith(".")) {
                locals.put(code.localNames().get(i), value);
            }
        }
        if (code.kind() != Code.Kind.MODULE) {
            return locals;
        }
        // A module has variables of its own only while a comprehension runs.
        PyDict all = locals.size() == 0 ? routine.globals : routine.globals.copy();
        locals.stringKeys().forEach(name -> all.put(name, Objects.requireNonNull(locals.get(name))));
        return all;
    }

    /** The value of a named register's variable, or null if it has none. */
    @Nullable
    Object variable(int register) {
        Object value = registers()[register].getOrNull();
        return value instanceof Cell cell && routine.holdsCell(register) ? cell.slot.getOrNull() : value;
    }

    /** The exception that the current op is handling. */
    @Nullable
    PyException handled() {
        List<Code.Region> regions = routine.code.handling();
        for (int i = 0; i < regions.size(); i++) {
            Code.Region region = regions.get(i);
            if (region.covers(at.index)
                    && registers()[region.register()].getOrNull() instanceof PyException exception) {
                return exception;
            }
        }
        return null;
    }

    /** Wherever this frame's values are just now. */
    Slot[] registers() {
        return isSaved ? storage() : routine.registers;
    }

    /** Where the values are kept while another frame has the routine's registers. */
    Slot[] storage() {
        Slot[] slots = saved;
        if (slots == null) {
            slots = routine.newRegisters();
            saved = slots;
        }
        return slots;
    }

    /** Starts out with the values that were put in {@link #storage}. */
    void startSaved() {
        isSaved = true;
    }

    void save() {
        copy(routine.firstRegister, storage()[0], routine.registers.length);
        isSaved = true;
    }

    void restore() {
        copy(storage()[0], routine.firstRegister, routine.registers.length);
        isSaved = false;
    }

    /** Takes the parameters from {@link #storage}. */
    void restoreParameters() {
        copy(storage()[0], routine.firstRegister, routine.parameterCount);
    }

    private static void copy(Slot firstSource, Slot firstTarget, int count) {
        Slot source = firstSource;
        Slot target = firstTarget;
        for (int i = 0; i < count; i++) {
            target.copy(source);
            source = source.next;
            target = target.next;
        }
    }
}
