package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.bytecode.CompiledModule;
import dev.pitelier.vm.bytecode.Constant;
import dev.pitelier.vm.bytecode.Instruction;
import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.bytecode.Parameters;
import dev.pitelier.vm.bytecode.Span;
import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.Cell;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayList;
import java.util.List;

/**
 * The module {@code _signatures}, which makes functions whose parameters are chosen at run time. It does for {@code
 * dataclasses} what {@code exec} does in CPython, so an {@code __init__} binds its arguments, fails and runs as a
 * written one would.
 */
public final class Signatures {
    private static final Span NOWHERE = new Span(1, 0, 1, 0);
    private static final int NONE = Instruction.constant(0);

    private final ModuleBuilder home;
    private final List<String> names = new ArrayList<>();
    private final List<Instruction> body = new ArrayList<>();
    private final Parameters parameters;

    private Signatures(ModuleBuilder home, Object positional, Object keywordOnly) {
        this.home = home;
        int count = addNames(home.vm, positional);
        parameters = new Parameters(count, 0, addNames(home.vm, keywordOnly), false, false);
    }

    public static void declare(ModuleBuilder m) {
        m.def2("storing", (vm, positional, keywordOnly) -> new Signatures(m, positional, keywordOnly).storing());
        m.def(
                "forwarding(target, positional, keyword_only, /)",
                (vm, a) -> new Signatures(m, a.get(1), a.get(2)).forwarding(a.get(0)));
    }

    private int addNames(Vm vm, Object given) {
        Object[] items = vm.toArray(given);
        for (Object item : items) {
            names.add(Attributes.name(item));
        }
        return items.length;
    }

    /** Sets each parameter but the first as an attribute of the first. */
    private PyFunction storing() {
        for (int i = 1; i < names.size(); i++) {
            emit(Opcode.STORE_ATTR, i, 0, i, List.of());
        }
        return finish(List.of(), PyFunction.NO_CELLS);
    }

    /** Calls the target with all its parameters, in order. */
    private PyFunction forwarding(Object target) {
        List<Integer> arguments = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            arguments.add(i);
        }
        int holder = names.size();
        int callee = holder + 1;
        names.add(".target");
        emit(Opcode.LOAD_CELL, callee, holder, 0, List.of());
        emit(Opcode.CALL, callee, callee, NONE, arguments);
        Cell cell = new Cell();
        cell.slot.set(target);
        return finish(List.of(holder), new Cell[] {cell});
    }

    private void emit(Opcode opcode, int a, int b, int c, List<Integer> list) {
        body.add(new Instruction(opcode, a, b, c, 0, list, NOWHERE));
    }

    private PyFunction finish(List<Integer> freeRegisters, Cell[] cells) {
        emit(Opcode.RETURN, NONE, 0, 0, List.of());
        Code code = new Code(
                "__init__",
                "__init__",
                Code.Kind.FUNCTION,
                null,
                1,
                parameters,
                names.size() + 1,
                names,
                freeRegisters,
                names,
                List.of(Constant.Singleton.NONE),
                body,
                List.of(),
                List.of());
        CompiledModule module = new CompiledModule("_signatures", "<library>/dataclasses", false, "", code);
        return new PyFunction(new Routine(module, code, home.module.globals), cells);
    }
}
