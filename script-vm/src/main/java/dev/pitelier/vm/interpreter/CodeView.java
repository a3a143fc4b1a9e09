package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.bytecode.Code;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import java.util.function.Predicate;

/** A code object: what Python may read of a routine. */
final class CodeView extends PyObject {
    public static final PyType TYPE = PyType.define("code", CodeView::declare);

    // The bits of co_flags, as the inspect module documents them.
    private static final int OWN_LOCALS = 0x3;
    private static final int VAR_ARGS = 0x4;
    private static final int VAR_KEYWORDS = 0x8;
    private static final int NESTED = 0x10;
    private static final int GENERATOR = 0x20;
    private static final int COROUTINE = 0x80;
    private static final int ASYNC_GENERATOR = 0x200;

    final Routine routine;
    private final Code code;

    CodeView(Routine routine) {
        super(TYPE);
        this.routine = routine;
        code = routine.code;
    }

    private int flags() {
        int kind = switch (code.kind()) {
            case MODULE, CLASS -> 0;
            case FUNCTION -> OWN_LOCALS;
            case GENERATOR -> OWN_LOCALS | GENERATOR;
            case COROUTINE -> OWN_LOCALS | COROUTINE;
            case ASYNC_GENERATOR -> OWN_LOCALS | ASYNC_GENERATOR;
        };
        return kind
                | (code.parameters().varArgs() ? VAR_ARGS : 0)
                | (code.parameters().varKeywords() ? VAR_KEYWORDS : 0)
                | (code.qualifiedName().contains("<locals>") ? NESTED : 0);
    }

    private PyTuple names(Predicate<Integer> wanted) {
        PyList names = new PyList();
        for (int i = 0; i < code.localNames().size(); i++) {
            if (wanted.test(i) && !code.localNames().get(i).startsWith(".")) {
                names.add(PyStr.of(code.localNames().get(i)));
            }
        }
        return PyTuple.of(names.toArray());
    }

    private PyTuple variables() {
        return names(i -> i < code.parameters().count() || !routine.holdsCell(i));
    }

    private static void declare(TypeBuilder<CodeView> t) {
        t.sealed();
        t.property("co_name", (vm, self) -> PyStr.of(self.code.name()));
        t.property("co_qualname", (vm, self) -> PyStr.of(self.code.qualifiedName()));
        t.property("co_filename", (vm, self) -> PyStr.of(self.routine.module.fileName()));
        t.property("co_firstlineno", (vm, self) -> self.code.firstLine());
        t.property("co_argcount", (vm, self) -> self.code.parameters().positional());
        t.property("co_posonlyargcount", (vm, self) -> self.code.parameters().positionalOnly());
        t.property("co_kwonlyargcount", (vm, self) -> self.code.parameters().keywordOnly());
        t.property("co_flags", (vm, self) -> self.flags());
        t.property("co_varnames", (vm, self) -> self.variables());
        t.property("co_nlocals", (vm, self) -> self.variables().size());
        t.property("co_freevars", (vm, self) -> {
            PyList names = new PyList();
            self.code
                    .freeRegisters()
                    .forEach(i -> names.add(PyStr.of(self.code.localNames().get(i))));
            return PyTuple.of(names.toArray());
        });
        t.property(
                "co_cellvars",
                (vm, self) -> self.names(i ->
                        self.routine.holdsCell(i) && !self.code.freeRegisters().contains(i)));
        t.property(
                "co_names",
                (vm, self) -> PyTuple.of(PyList.ofStrings(self.code.names()).toArray()));
        t.def0(
                "__repr__",
                (vm, self) -> PyStr.of("<code object " + self.code.name() + " at " + vm.identities.address(self)
                        + ", file \"" + self.routine.module.fileName() + "\", line " + self.code.firstLine() + ">"));
    }
}
