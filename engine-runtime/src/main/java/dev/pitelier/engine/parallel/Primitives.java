package dev.pitelier.engine.parallel;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.scripting.Scripting;
import dev.pitelier.vm.error.ErrorReport;
import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.PyBytes;
import java.util.function.Consumer;

/** What {@code _parallel} needs from Java on both sides: copying, and calls that cannot raise or run away. */
final class Primitives {
    static final String MODULE = "_workers";

    /** For that package's own work, outside any script's turn. It is there in case a script tampers with it. */
    static final long OWN_BUDGET = 30 * Limits.BUDGET_PER_SECOND;

    private Primitives() {}

    static void declare(ModuleBuilder module) {
        module.def2("encode", (vm, value, reduce) -> {
            BinaryWriter out = new BinaryWriter();
            new CopyWriter(vm, out, reduce).write(value);
            return PyBytes.of(out.content());
        });
        module.def(
                "decode(data, make, fill)",
                (vm, a) -> new CopyReader(vm, new BinaryReader(((PyBytes) a.get(0)).toArray()), a.get(1), a.get(2))
                        .read());
        module.def2("parts", (vm, value, reduce) -> new CopyWriter(vm, new BinaryWriter(), reduce).parts(value));
        module.def1("load", (vm, name) -> vm.importModule(vm.str(name)));
        module.def1("native_base", (vm, type) -> ((PyType) type).nativeBase());
        module.def1("fields", (vm, value) -> fields(value));
        module.def(
                "attempt(budget, function, arguments)",
                (vm, a) -> attempt(vm, Ints.toLong(a.get(0)), a.get(1), vm.toArray(a.get(2))));
    }

    /** Declares a function that returns None. */
    static void action(ModuleBuilder module, String signature, Consumer<Args> body) {
        module.def(signature, (vm, a) -> {
            body.accept(a);
            return Py.NONE;
        });
    }

    /** A new dict of an object's own attributes. {@code vars} would slow the object down for good. */
    private static PyDict fields(Object value) {
        PyDict fields = new PyDict();
        if (value instanceof PyObject object) {
            for (String name : object.ownNames()) {
                fields.put(name, Py.orNone(object.getOwn(name)));
            }
        }
        return fields;
    }

    /** None, or the {@link #problem}. */
    private static Object attempt(Vm vm, long budget, Object function, Object[] arguments) {
        long outer = vm.budget.remaining();
        vm.setBudget(budget);
        try {
            vm.call(function, arguments);
            return Py.NONE;
        } catch (PyError error) {
            return problem(vm, budget, error);
        } finally {
            vm.setBudget(outer);
        }
    }

    /** What went wrong: file, line, message, traceback, and the exception unless the budget ran out. */
    static PyTuple problem(Vm vm, long budget, PyError error) {
        vm.setBudget(budget);
        ErrorReport report = ErrorReport.of(vm, error);
        String file = "";
        int line = 0;
        for (ErrorReport.Place place : report.places()) {
            if (Scripting.isProjectFile(place.file())) {
                file = place.file();
                line = place.span().line();
            }
        }
        return PyTuple.of(
                PyStr.of(file),
                line,
                PyStr.of(report.summary()),
                PyStr.of(report.text()),
                error.isBudgetExceeded() ? Py.NONE : error.exception);
    }
}
