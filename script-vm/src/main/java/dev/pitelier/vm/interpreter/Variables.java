package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.Instruction;
import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.Cell;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Namespace;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.Vm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The less common ops on variables, and the errors for those that have no value. */
final class Variables {
    private Variables() {}

    static void execute(Vm vm, Frame frame, Op op) {
        Namespace globals = frame.routine.globals;
        Instruction instruction = op.instruction;
        switch (instruction.opcode()) {
            case CLEAR -> op.a.clear();
            case CHECK_BOUND -> throw unbound(frame, instruction.a());
            case LOAD_CELL -> throw unbound(frame, instruction.b());
            case LOAD_GLOBAL -> op.a.set(global(vm, frame, op.name));
            case STORE_GLOBAL -> globals.put(op.name, op.a.get());
            case DELETE_GLOBAL -> {
                if (globals.remove(op.name) == null) {
                    throw undefined(op.name);
                }
            }
            case LOAD_NAME -> {
                Object value = inClass(vm, op.c.get(), op.name);
                op.a.set(value != null ? value : global(vm, frame, op.name));
            }
            case LOAD_NAME_OR_CELL -> {
                Object value = inClass(vm, op.c.get(), op.name);
                op.a.set(
                        value != null
                                ? value
                                : bound(frame, op.d, instruction.d()).get());
            }
            case STORE_NAME -> vm.setItem(op.c.get(), PyStr.of(op.name), op.a.get());
            case DELETE_NAME -> {
                if (inClass(vm, op.b.get(), op.name) == null) {
                    throw undefined(op.name);
                }
                vm.delItem(op.b.get(), PyStr.of(op.name));
            }
            case MAKE_CELL -> {
                Cell cell = new Cell();
                // An unbound register may still refer to the last call's cell, which would chain them all together.
                if (op.a.tag != Slot.UNBOUND) {
                    cell.slot.copy(op.a);
                }
                op.a.setReference(cell);
            }
            case DELETE_CELL -> bound(frame, op.a, instruction.a()).clear();
            default -> throw new IllegalStateException("the dispatch loop did not run " + instruction.opcode());
        }
    }

    private static @Nullable Object inClass(Vm vm, Object namespace, String name) {
        if (PyType.of(namespace) == PyDict.TYPE) {
            return ((PyDict) namespace).get(name);
        }
        try {
            return vm.getItem(namespace, PyStr.of(name));
        } catch (PyError error) {
            error.rethrowUnless(Errors.KEY_ERROR);
            return null;
        }
    }

    private static Object global(Vm vm, Frame frame, String name) {
        Object value = frame.routine.globals.get(name);
        value = value != null ? value : vm.modules.builtIn(name);
        if (value != null) {
            return value;
        }
        PyError error = undefined(name);
        List<String> locals = frame.routine.code.localNames();
        Object self = locals.contains("self") ? frame.variable(locals.indexOf("self")) : null;
        if (self != null && Attributes.names(self).contains(name)) {
            throw error.withHint("Did you mean: 'self." + name + "'?");
        }
        throw name.equals("self") ? error.withHint("Did you forget 'self' as the method's first parameter?") : error;
    }

    private static Slot bound(Frame frame, Slot cell, int register) {
        Slot variable = ((Cell) cell.ref).slot;
        if (variable.tag == Slot.UNBOUND) {
            throw unbound(frame, register);
        }
        return variable;
    }

    private static PyError undefined(String name) {
        PyError error = Errors.of(Errors.NAME_ERROR, "name '" + name + "' is not defined");
        error.exception.setDetail("name", PyStr.of(name));
        return error;
    }

    private static PyError unbound(Frame frame, int register) {
        Code code = frame.routine.code;
        String name = code.localNames().get(register).replace(".", "");
        String complaint = " variable '" + name + "' where it is not associated with a value";
        if (code.freeRegisters().contains(register)) {
            return Errors.of(Errors.NAME_ERROR, "cannot access free" + complaint + " in enclosing scope");
        }
        PyError error = Errors.of(Errors.UNBOUND_LOCAL_ERROR, "cannot access local" + complaint);
        return frame.routine.globals.get(name) == null
                ? error
                : error.withHint("Did you forget 'global " + name + "'?");
    }
}
