package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.Vm;
import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.bytecode.Instruction;
import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.bytecode.Parameters;
import dev.pitelier.vm.container.Namespace;
import dev.pitelier.vm.object.Slot;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Code} as one VM runs it, in one module's globals. A routine has a single set of registers, which its ops
 * point at directly, so reading an operand needs no index, bounds check or cast. When a second frame needs the
 * registers (in recursion, or for another generator of the same function) the first frame's values are saved, and are
 * put back before it goes on.
 */
@SuppressWarnings("NullAway.Init") // Linking, at the first call, sets the rest.
public final class Routine {
    public final CompiledModule module;
    public final Code code;
    public final Namespace globals;

    /** The number of arguments that a call can copy straight into the registers, or -1. */
    int simpleArity = -1;

    int parameterCount;
    int localCount;
    int[] freeRegisters;
    Slot[] registers;
    Op[] ops;
    Op entry;

    /** For an ordinary function: how many calls are in progress, and a frame to reuse for each. */
    int depth;

    Frame firstFrame;
    private Frame[] frames = {};

    /** For a generator function: the frame whose values are in the registers. */
    @Nullable
    Frame owner;

    /** The register of the {@code __class__} cell, or -1. */
    int classRegister;

    private boolean linked;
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
        ops = new Linker(vm, this).link();
        entry = ops[0];
        firstFrame = frame(0);
        simpleArity = !suspends() && parameterCount == parameters.positional() ? parameterCount : -1;
        linked = true;
    }

    Slot[] newRegisters() {
        Slot[] slots = new Slot[code.registerCount()];
        for (int i = 0; i < slots.length; i++) {
            slots[i] = new Slot();
        }
        return slots;
    }

    Frame frame(int level) {
        if (level >= frames.length) {
            Frame[] more = new Frame[level * 2 + 1];
            for (int i = 0; i < more.length; i++) {
                more[i] = i < frames.length ? frames[i] : new Frame(this);
            }
            frames = more;
        }
        return frames[level];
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
}
