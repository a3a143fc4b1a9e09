package dev.pitelier.vm.object;

import dev.pitelier.vm.bytecode.Comparison;
import java.util.Objects;

/** The members of {@code object}. */
final class ObjectMethods {
    private ObjectMethods() {}

    static void declare(TypeBuilder<Object> t) {
        t.rawConstructor((vm, type, args, keywords) -> create(vm, type, args.length > 0));
        t.raw("__init__", (vm, self, args, keywords) -> {
            PyType type = PyType.of(self);
            if (args.length > 0 && (!Attributes.inherits(type, "__init__") || inheritsNew(type))) {
                throw Errors.type("object.__init__() takes exactly one argument (the instance to initialize)");
            }
            return Py.NONE;
        });
        t.def1("__getattribute__", ObjectMethods::getAttribute);
        t.def2("__setattr__", (vm, self, name, value) -> {
            Attributes.assign(vm, self, Attributes.name(name), value);
            return Py.NONE;
        });
        t.action1("__delattr__", (vm, self, name) -> Attributes.assign(vm, self, Attributes.name(name), null));
        t.def0(
                "__repr__",
                (vm, self) ->
                        PyStr.of("<" + PyType.of(self).fullName() + " object at " + vm.identities.address(self) + ">"));
        t.def0("__str__", (vm, self) -> PyStr.of(vm.repr(self)));
        t.def1("__format__", (vm, self, spec) -> {
            if (!(spec instanceof PyStr text) || text.length() > 0) {
                throw Errors.type("unsupported format string passed to " + Py.typeName(self) + ".__format__");
            }
            return PyStr.of(vm.str(self));
        });
        t.def0("__hash__", (vm, self) -> Ints.of(Hashes.ofIdentity(vm, self)));
        t.comparisons(ObjectMethods::compare);
        t.def0("__dir__", (vm, self) -> PyList.ofStrings(Attributes.names(self)));
        t.def0("__getstate__", ObjectMethods::state);
        t.def0("__reduce__", (vm, self) -> vm.callMethod(vm.importModule(Modules.REDUCING), "reduce", self));
        t.def1("__reduce_ex__", (vm, self, protocol) -> vm.callMethod(self, "__reduce__"));
        t.property("__class__", (vm, self) -> PyType.of(self), ObjectMethods::setClass);
        t.constant("__doc__", Py.NONE);
        t.classMethod("__init_subclass__(**keywords)", (vm, type, a) -> {
            if (a.keywords().size() > 0) {
                throw Errors.type(type.qualifiedName() + ".__init_subclass__() takes no keyword arguments");
            }
            return Py.NONE;
        });
        t.classMethod("__subclasshook__(subclass, /)", (vm, type, a) -> Py.NOT_IMPLEMENTED);
    }

    static Object getAttribute(Vm vm, Object self, Object name) {
        Object value = Attributes.lookUp(vm, self, Attributes.name(name));
        if (value == null) {
            throw Attributes.missing(self, Attributes.name(name));
        }
        return value;
    }

    /** The attributes or None, and in a pair with them the slots, if any is filled. */
    private static Object state(Vm vm, Object self) {
        Object attributes = vm.findAttr(self, "__dict__") instanceof PyDict dict && dict.size() > 0 ? dict : Py.NONE;
        PyDict slots = new PyDict();
        for (String name : Classes.slotsOf(PyType.of(self))) {
            Object value = vm.findAttr(self, name);
            if (value != null) {
                slots.put(name, value);
            }
        }
        return slots.size() == 0 ? attributes : PyTuple.of(attributes, slots);
    }

    static NativeProperty dictProperty(PyType owner) {
        NativeProperty property = NativeProperty.<PyObject>of(
                "__dict__", owner, (vm, self) -> self.isShared() ? new PyDict() : self.dict(), (vm, self, value) -> {
                    if (!(value instanceof PyDict dict) || self.isShared() || self instanceof PyModule) {
                        throw Errors.type("__dict__ must be set to a dictionary, not a '" + Py.typeName(value) + "'");
                    }
                    self.setDict(dict);
                });
        property.deleter = (vm, self) -> Objects.requireNonNull(property.setter).set(vm, self, new PyDict());
        return property;
    }

    static boolean inheritsNew(PyType type) {
        return type.lookup("__new__") instanceof NativeConstructor own && own.declaring == PyType.OBJECT;
    }

    private static Object create(Vm vm, PyType type, boolean hasArguments) {
        if (hasArguments && !inheritsNew(type)) {
            throw Errors.type("object.__new__() takes exactly one argument (the type to instantiate)");
        }
        if (hasArguments && Attributes.inherits(type, "__init__")) {
            throw Errors.type(type.name() + "() takes no arguments");
        }
        if (type.isAbstract) {
            PyList names = vm.toList(vm.getAttr(type, "__abstractmethods__"));
            names.sort(vm, Py.NONE, false);
            throw Errors.type("Can't instantiate abstract class " + type.name()
                    + " without an implementation for abstract method" + (names.size() > 1 ? "s " : " ")
                    + names.joinReprs(vm));
        }
        return new PyObject(type);
    }

    private static Object compare(Vm vm, Object self, Comparison comparison, Object other) {
        if (comparison == Comparison.NOT_EQUAL) {
            Object equal = Hooks.require(vm, self, "__eq__", "cannot be compared", other);
            return equal == Py.NOT_IMPLEMENTED ? equal : !vm.truth(equal);
        }
        return comparison == Comparison.EQUAL && self == other ? true : Py.NOT_IMPLEMENTED;
    }

    private static void setClass(Vm vm, Object self, Object value) {
        PyType old = PyType.of(self);
        if (!(value instanceof PyType type)) {
            throw Errors.type("__class__ must be set to a class, not '" + Py.typeName(value) + "' object");
        }
        if (!(old.isHeap() && type.isHeap()) && !(self instanceof PyModule)) {
            throw Errors.type("__class__ assignment only supported for mutable types or ModuleType subclasses");
        }
        if (type.nativeBase() != old.nativeBase()
                || type.hasDict() != old.hasDict()
                || !Classes.slotsOf(type).equals(Classes.slotsOf(old))) {
            throw Errors.type(
                    "__class__ assignment: '" + type.name() + "' object layout differs from '" + old.name() + "'");
        }
        ((PyObject) self).setType(type);
    }
}
