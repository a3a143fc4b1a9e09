package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.bytecode.Instruction;
import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.bytecode.Parameters;
import dev.pitelier.vm.object.Namespace;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Code} as one VM runs it, in one module's globals. A routine has a single set of registers, which its ops
 * point at directly, so reading an operand needs no index, bounds check or cast. The first few levels of a recursion,
 * and the first few generators of one function, each get a twin of the routine. Past those, when a second frame needs
 * the registers, the first frame's values are saved, and are put back before it goes on.
 */
@SuppressWarnings("NullAway.Init") // Linking, at the first call, sets the rest.
public final class Routine {
    /** Twins made recursive calls half again as fast. Together they may have this many ops. */
    private static final int TWIN_OPS = 1500;

    private static final int GENERATOR_TWINS = 15;

    public final CompiledModule module;
    public final Code code;
    public final Namespace globals;

    /** The {@link #arity}, once this is linked, and until then -1. */
    int simpleArity = -1;

    int parameterCount;
    int localCount;
    int[] freeRegisters;
    Slot[] registers;
    Slot firstRegister;

    /** The register after the parameters. */
    Slot firstLocal;

    Op[] ops;
    Op entry;

    /** For an ordinary function: the frame for an outermost call, and that of the innermost call in progress. */
    Frame firstFrame;

    @Nullable
    Frame innermost;

    /** For a generator function: the frame whose values are in the registers. */
    @Nullable
    Frame owner;

    /** Whether this is a generator that never delegates. */
    boolean isSimpleGenerator;

    /** The register of the {@code __class__} cell, or -1. */
    int classRegister;

    /** Who hears of its lines, while it is traced. */
    Tracer.@Nullable Observer observer;

    private boolean linked;
    private int twinOps;
    private @Nullable Routine sibling;
    private @Nullable Routine lastShared;
    private @Nullable CodeView view;

    Routine(CompiledModule module, Code code, Namespace globals) {
        this.module = module;
        this.code = code;
        this.globals = globals;
    }

    /** Whether a call gives a generator or coroutine instead of running the body. */
    boolean suspends() {
        return code.kind().compareTo(Code.Kind.FUNCTION) > 0;
    }

    void link(Vm vm) {
        if (linked) {
            return;
        }
        Parameters parameters = code.parameters();
        parameterCount = parameters.count();
        localCount = code.localNames().size();
        freeRegisters = new int[code.freeRegisters().size()];
        for (int i = 0; i < freeRegisters.length; i++) {
            freeRegisters[i] = code.freeRegisters().get(i);
        }
        int named = code.localNames().lastIndexOf("__class__");
        classRegister = code.freeRegisters().contains(named) ? named : -1;
        registers = newRegisters();
        firstRegister = registers[0];
        firstLocal = registers[parameterCount];
        ops = new Linker(vm, this).link();
        entry = ops[0];
        isSimpleGenerator = code.kind() == Code.Kind.GENERATOR;
        for (Op op : ops) {
            isSimpleGenerator &= op.opcode != Opcode.YIELD_FROM;
        }
        firstFrame = new Frame(this, this, null);
        simpleArity = arity();
        linked = true;
        Interpreter.of(vm).tracing.add(this);
    }

    /** There is one to spare, so that there is always a first, and one after the parameters. */
    Slot[] newRegisters() {
        Slot[] slots = new Slot[code.registerCount() + 1];
        for (int i = 0; i < slots.length; i++) {
            slots[i] = new Slot();
            if (i > 0) {
                slots[i - 1].next = slots[i];
            }
        }
        return slots;
    }

    /** Makes the frame for a call while another is in progress. */
    Frame frameBelow(Vm vm, Frame outer) {
        Frame frame = new Frame(hasRoomForTwin() ? twin(vm) : outer.routine, this, outer);
        outer.deeper = frame;
        return frame;
    }

    /** For a generator function: this or a twin, whose registers no generator has if there is such a one. */
    Routine vacancy(Vm vm) {
        Routine runner = this;
        for (int tried = 0; runner.owner != null; tried++) {
            Routine next = runner.sibling;
            if (next == null) {
                if (tried >= GENERATOR_TWINS || !hasRoomForTwin()) {
                    // Taking turns puts out the generators that were dropped half-way, which never give up their place.
                    lastShared = lastShared == null || lastShared.sibling == null ? this : lastShared.sibling;
                    return lastShared;
                }
                next = twin(vm);
                runner.sibling = next;
            }
            runner = next;
        }
        return runner;
    }

    private boolean hasRoomForTwin() {
        return twinOps + ops.length <= TWIN_OPS;
    }

    private Routine twin(Vm vm) {
        twinOps += ops.length;
        Routine twin = new Routine(module, code, globals);
        twin.view = view();
        twin.link(vm);
        return twin;
    }

    /** Whether a named register holds a cell, and not the variable's value. */
    boolean holdsCell(int register) {
        for (Instruction instruction : code.instructions()) {
            if (instruction.opcode() == Opcode.MAKE_CELL && instruction.a() == register) {
                return true;
            }
        }
        return code.freeRegisters().contains(register);
    }

    CodeView view() {
        if (view == null) {
            view = new CodeView(this);
        }
        return view;
    }

    /** Whether both run the same function. */
    public boolean isTwinOf(Routine other) {
        return code == other.code;
    }

    /** The number of arguments that a call can copy straight into the registers, or -1. */
    int arity() {
        Parameters parameters = code.parameters();
        return !suspends() && parameters.count() == parameters.positional() ? parameters.count() : -1;
    }
}
