package dev.pitelier.vm.builtins;

import dev.pitelier.vm.container.PySet;
import dev.pitelier.vm.interpreter.ClassStatement;
import dev.pitelier.vm.interpreter.Frame;
import dev.pitelier.vm.interpreter.Interpreter;
import dev.pitelier.vm.interpreter.Super;
import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Attributes;
import dev.pitelier.vm.object.Conversions;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Hooks;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Items;
import dev.pitelier.vm.object.MethodWrapper;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Property;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyRange;
import dev.pitelier.vm.object.PySequence;
import dev.pitelier.vm.object.PySlice;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.TypeChecks;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.Repr;
import dev.pitelier.vm.text.TextBuiltins;
import java.util.List;

/** Fills the {@code builtins} module, with the functions on objects and text here and the rest from its neighbours. */
public final class Builtins {
    /** It has no instances, but lets {@code isinstance(x, (int, float, complex))} in pasted code work. */
    private static final PyType COMPLEX = PyType.define(
            "complex",
            t -> t.rawConstructor((vm, type, args, keywords) -> {
                throw Errors.of(Errors.NOT_IMPLEMENTED_ERROR, "complex numbers are not available in Pitelier");
            }));

    private Builtins() {}

    public static void declare(ModuleBuilder m) {
        for (PyType type : List.of(
                PyType.OBJECT,
                PyType.TYPE,
                PyType.INT,
                PyType.BOOL,
                PyType.FLOAT,
                COMPLEX,
                PyStr.TYPE,
                PyList.TYPE,
                PyTuple.TYPE,
                PyDict.TYPE,
                PySet.TYPE,
                PySet.FROZEN_TYPE,
                PyRange.TYPE,
                PySlice.TYPE,
                Property.TYPE,
                MethodWrapper.CLASS_METHOD,
                MethodWrapper.STATIC_METHOD,
                Super.TYPE)) {
            m.type(type);
        }
        Errors.all().forEach(m::type);
        m.constant("IOError", Errors.OS_ERROR);
        m.constant("EnvironmentError", Errors.OS_ERROR);
        m.constant("None", Py.NONE);
        m.constant("True", true);
        m.constant("False", false);
        m.constant("NotImplemented", Py.NOT_IMPLEMENTED);
        m.constant("Ellipsis", Py.ELLIPSIS);
        m.constant("__debug__", true);
        declareObjects(m);
        declareScopes(m);
        declareText(m);
        ConsoleBuiltins.declare(m);
        NumberBuiltins.declare(m);
        IteratorBuiltins.declare(m);
    }

    private static void declareObjects(ModuleBuilder m) {
        m.def1("len", Items::exactLength).shortcut(1, (result, x, y) -> {
            if (x.tag == Slot.REFERENCE && x.ref instanceof PySequence sequence && !sequence.shape.isHeap) {
                result.setInt(sequence.size());
                return true;
            }
            if (x.tag == Slot.REFERENCE && x.ref instanceof PyStr text && !text.shape.isHeap) {
                result.setInt(text.length());
                return true;
            }
            return false;
        });
        m.def1("id", (vm, x) -> Ints.of(vm.identities.of(x)));
        m.def1("hash", (vm, x) -> Ints.of(vm.hash(x)));
        m.def1("callable", Vm::isCallable);
        m.def2("isinstance", Vm::isInstance);
        m.def2("issubclass", TypeChecks::isSubclass);
        m.def2("hasattr", (vm, x, name) -> vm.findAttr(x, Attributes.name(name)) != null);
        m.def("getattr(object, name, default=, /)", (vm, a) -> {
            String name = Attributes.name(a.get(1));
            Object value = a.has(2) ? vm.findAttr(a.get(0), name) : vm.getAttr(a.get(0), name);
            return value == null ? a.get(2) : value;
        });
        m.def("setattr(object, name, value, /)", (vm, a) -> {
            vm.setAttr(a.get(0), Attributes.name(a.get(1)), a.get(2));
            return Py.NONE;
        });
        m.def2("delattr", (vm, x, name) -> {
            vm.delAttr(x, Attributes.name(name));
            return Py.NONE;
        });
    }

    private static void declareScopes(ModuleBuilder m) {
        m.def0("globals", vm -> Interpreter.of(vm).globals());
        m.def0("locals", Builtins::locals);
        m.def("vars(object=, /)", (vm, a) -> {
            Object names = a.has(0) ? vm.findAttr(a.get(0), "__dict__") : locals(vm);
            if (names == null) {
                throw Errors.type("vars() argument must have __dict__ attribute");
            }
            return names;
        });
        m.def("dir(object=, /)", (vm, a) -> {
            PyList names = vm.toList(
                    a.has(0) ? Hooks.require(vm, a.get(0), "__dir__", "does not provide __dir__") : locals(vm));
            names.sort(vm, Py.NONE, false);
            return names;
        });
        m.constant("__build_class__", ClassStatement.BUILD_CLASS);
        m.def("__import__(name, globals=, locals=, fromlist=, level=)", Builtins::importByName);
    }

    private static void declareText(ModuleBuilder m) {
        m.def1("repr", (vm, x) -> Conversions.text(vm, x, "__repr__"));
        m.def1("ascii", (vm, x) -> PyStr.of(Repr.ascii(vm, x)));
        m.def("format(value, format_spec=, /)", (vm, a) -> PyStr.of(vm.format(a.get(0), a.text(1, ""))));
        TextBuiltins.declare(m);
    }

    private static Object locals(Vm vm) {
        Frame frame = Interpreter.of(vm).currentFrame();
        return frame == null ? new PyDict() : frame.locals();
    }

    private static Object importByName(Vm vm, Args a) {
        String name = a.text(0);
        int level = a.integer(4, 0);
        if (level < 0 || (level == 0 && name.isEmpty())) {
            throw Errors.value(level < 0 ? "level must be >= 0" : "Empty module name");
        }
        if (level > 0) {
            return vm.modules.loadRelative(a.get(1) instanceof PyDict globals ? globals : new PyDict(), name, level);
        }
        Object module = vm.importModule(name);
        return a.flag(3, false) || !name.contains(".") ? module : vm.importModule(name.substring(0, name.indexOf('.')));
    }
}
