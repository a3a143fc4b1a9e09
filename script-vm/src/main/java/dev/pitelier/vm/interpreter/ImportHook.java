package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.Vm;
import dev.pitelier.vm.bytecode.Opcode;
import dev.pitelier.vm.container.PyTuple;
import dev.pitelier.vm.error.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyStr;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An import after a script has replaced {@code __import__}, whose arguments are read back from the instructions. */
final class ImportHook {
    private ImportHook() {}

    static Object call(Vm vm, @Nullable Object hook, Routine importer, Op op) {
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
