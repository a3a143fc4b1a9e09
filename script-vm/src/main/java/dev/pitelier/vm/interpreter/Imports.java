package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayList;
import java.util.List;

/** The {@code import} instruction. */
final class Imports {
    private Imports() {}

    static Object load(Vm vm, Routine importer, Op op) {
        if (!vm.modules.importsPlainly()) {
            return callHook(vm, importer, op);
        }
        int level = op.instruction.c();
        return level == 0
                ? vm.importModule(vm.host.importName(op.name, importer.module.fileName()))
                : vm.modules.loadRelative(importer.globals, op.name, level);
    }

    /** A script has replaced {@code __import__}, whose arguments are read back from the instructions. */
    private static Object callHook(Vm vm, Routine importer, Op op) {
        Object hook = vm.modules.builtins().get("__import__");
        if (hook == null) {
            throw Errors.of(Errors.IMPORT_ERROR, "__import__ not found");
        }
        // "import a.b" is two instructions, of which the second gives the package that the hook has given already.
        if (op.index > 0 && continues(importer.ops[op.index - 1], op)) {
            return op.a.get();
        }
        Object names = namesTaken(importer, op);
        Object module = vm.call(hook, PyStr.of(op.name), importer.globals, Py.NONE, names, op.instruction.c());
        if (names == Py.NONE && !continues(op, importer.ops[op.index + 1])) {
            for (int dot = op.name.indexOf('.'); dot >= 0; ) {
                int next = op.name.indexOf('.', dot + 1);
                module = vm.modules.member(module, op.name.substring(dot + 1, next < 0 ? op.name.length() : next));
                dot = next;
            }
        }
        return module;
    }

    private static boolean continues(Op first, Op second) {
        return first.opcode == Opcode.IMPORT && second.opcode == Opcode.IMPORT;
    }

    /** The names after {@code from … import}, or None for a plain import. */
    private static Object namesTaken(Routine importer, Op op) {
        List<PyStr> names = new ArrayList<>();
        for (int i = op.index + 1; i < importer.ops.length; i++) {
            Op later = importer.ops[i];
            Opcode opcode = later.opcode;
            if (opcode == Opcode.IMPORT) {
                break;
            }
            if (opcode == Opcode.IMPORT_FROM || opcode == Opcode.IMPORT_STAR) {
                names.add(PyStr.of(opcode == Opcode.IMPORT_STAR ? "*" : later.name));
            }
        }
        return names.isEmpty() ? Py.NONE : PyTuple.copyOf(names);
    }
}
