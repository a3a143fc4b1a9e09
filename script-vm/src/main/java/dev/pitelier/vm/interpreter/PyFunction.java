package dev.pitelier.vm.interpreter;

import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Cell;
import dev.pitelier.vm.object.Descriptors;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Namespace;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function written in Python. */
public final class PyFunction extends PyObject {
    public static final PyType TYPE = PyType.define("function", PyFunction::declare);

    static final Cell[] NO_CELLS = {};

    public Routine routine;

    String name;
    String qualifiedName;
    PyTuple defaults = PyTuple.EMPTY;
    Object keywordDefaults = Py.NONE;

    private final Cell[] cells;
    private Object annotations = Py.NONE;
    private Object typeParameters = PyTuple.EMPTY;
    private @Nullable Object doc;
    private @Nullable Object module;

    PyFunction(Routine routine, Cell[] cells) {
        super(TYPE);
        this.routine = routine;
        this.cells = cells;
        name = routine.code.name();
        qualifiedName = routine.code.qualifiedName();
    }

    /** The work of {@link Opcode#MAKE_FUNCTION}. */
    static PyFunction make(Op op) {
        int attachments = 3;
        Cell[] cells = op.list.length == attachments ? NO_CELLS : new Cell[op.list.length - attachments];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (Cell) op.list[attachments + i].ref;
        }
        PyFunction function = new PyFunction((Routine) op.member, cells);
        function.defaults = op.list[0].get() instanceof PyTuple tuple ? tuple : PyTuple.EMPTY;
        function.keywordDefaults = op.list[1].get();
        function.annotations = op.list[2].get();
        return function;
    }

    @Override
    public Object call(Vm vm, Object[] args, String[] keywords) {
        Object[] parameters = Binder.bind(vm, this, args, keywords);
        return routine.suspends()
                ? Generator.start(vm, this, parameters)
                : Interpreter.of(vm).call(this, parameters);
    }

    @Override
    public boolean bindsSelf() {
        return true;
    }

    /** Unbinds the locals that are not parameters, and gives the free variables their cells. */
    void prepare(Slot[] registers, Slot firstLocal) {
        Slot local = firstLocal;
        for (int i = routine.localCount - routine.parameterCount; i > 0; i--) {
            local.tag = Slot.UNBOUND;
            local = local.next;
        }
        for (int i = 0; i < cells.length; i++) {
            registers[routine.freeRegisters[i]].setReference(cells[i]);
        }
    }

    /** Whether this many positional arguments, and then defaults, fill the parameters. */
    boolean takesWithDefaults(int count) {
        return count <= routine.simpleArity && count >= routine.simpleArity - defaults.size();
    }

    void fillDefaults(Slot[] registers, int from) {
        for (int i = from; i < routine.simpleArity; i++) {
            registers[i].set(defaultOf(i));
        }
    }

    /** The default of a parameter that has one, in a function with only plain parameters. */
    Object defaultOf(int parameter) {
        return defaults.get(parameter - routine.simpleArity + defaults.size());
    }

    private void setCode(Vm vm, Object value) {
        if (!(value instanceof CodeView view)) {
            throw Errors.type("__code__ must be set to a code object");
        }
        int needed = view.routine.code.freeRegisters().size();
        if (needed != cells.length) {
            throw Errors.value(name + "() requires a code object with " + cells.length + " free vars, not " + needed);
        }
        routine = new Routine(view.routine.module, view.routine.code, routine.globals);
        Interpreter.of(vm).forgetCaches();
    }

    private static Object checked(String attribute, Object value, PyType type) {
        if (value != Py.NONE && !type.isInstance(value)) {
            throw Errors.type(attribute + " must be set to a " + type.name() + " object");
        }
        return value;
    }

    static String text(String attribute, Object value) {
        if (value instanceof PyStr text) {
            return text.value();
        }
        throw Errors.type(attribute + " must be set to a string object");
    }

    private static Object create(Vm vm, PyType type, Args a) {
        if (!(a.get(0) instanceof CodeView view && a.get(1) instanceof Namespace globals)) {
            throw Errors.type("function() needs a code object and the globals of a module");
        }
        Object[] closure = a.given(4) ? vm.toArray(a.get(4)) : NO_VALUES;
        Cell[] cells = new Cell[view.routine.code.freeRegisters().size()];
        for (int i = 0; i < cells.length; i++) {
            if (closure.length != cells.length || !(closure[i] instanceof Cell cell)) {
                throw Errors.value(view.routine.code.name() + " requires a closure of " + cells.length + " cells");
            }
            cells[i] = cell;
        }
        PyFunction function = new PyFunction(new Routine(view.routine.module, view.routine.code, globals), cells);
        function.name = a.given(2) ? a.text(2) : function.name;
        vm.setAttr(function, "__defaults__", a.get(3));
        return function;
    }

    private static void declare(TypeBuilder<PyFunction> t) {
        t.sealed();
        t.instanceDict();
        Descriptors.declareBinding(t);
        t.constructor("code, globals, name=, argdefs=, closure=", PyFunction::create);
        t.raw("__call__", (vm, self, args, keywords) -> self.call(vm, args, keywords));
        t.def0(
                "__repr__",
                (vm, self) -> PyStr.of("<function " + self.qualifiedName + " at " + vm.identities.address(self) + ">"));
        t.property(
                "__name__",
                (vm, self) -> PyStr.of(self.name),
                (vm, self, value) -> self.name = text("__name__", value));
        t.property(
                "__qualname__",
                (vm, self) -> PyStr.of(self.qualifiedName),
                (vm, self, value) -> self.qualifiedName = text("__qualname__", value));
        t.property(
                "__doc__",
                (vm, self) -> self.doc != null ? self.doc : Py.textOrNone(self.routine.code.doc()),
                (vm, self, value) -> self.doc = value);
        t.property(
                "__module__",
                (vm, self) -> Py.orNone(self.module != null ? self.module : self.routine.globals.get("__name__")),
                (vm, self, value) -> self.module = value);
        t.property(
                "__defaults__",
                (vm, self) -> self.defaults.size() == 0 ? Py.NONE : self.defaults,
                (vm, self, value) -> self.defaults =
                        checked("__defaults__", value, PyTuple.TYPE) instanceof PyTuple tuple ? tuple : PyTuple.EMPTY);
        t.property(
                "__kwdefaults__",
                (vm, self) -> self.keywordDefaults,
                (vm, self, value) -> self.keywordDefaults = checked("__kwdefaults__", value, PyDict.TYPE));
        t.property(
                "__annotations__",
                (vm, self) -> {
                    self.annotations = self.annotations == Py.NONE ? new PyDict() : self.annotations;
                    return self.annotations;
                },
                (vm, self, value) -> self.annotations = checked("__annotations__", value, PyDict.TYPE));
        t.property(
                "__type_params__",
                (vm, self) -> self.typeParameters,
                (vm, self, value) -> self.typeParameters = checked("__type_params__", value, PyTuple.TYPE));
        t.property("__code__", (vm, self) -> self.routine.view(), (vm, self, value) -> self.setCode(vm, value));
        for (String name : List.of("__doc__", "__module__", "__defaults__", "__kwdefaults__", "__annotations__")) {
            t.deleter(name, (vm, self) -> vm.setAttr(self, name, Py.NONE));
        }
        t.property("__globals__", (vm, self) -> self.routine.globals);
        t.property("__builtins__", (vm, self) -> vm.modules.builtins());
        t.property(
                "__closure__",
                (vm, self) -> self.cells.length == 0 ? Py.NONE : PyTuple.copyOf(Arrays.asList(self.cells)));
    }
}
