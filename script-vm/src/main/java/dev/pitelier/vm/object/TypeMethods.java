package dev.pitelier.vm.object;

import java.util.Objects;

/** The members of {@code type}. */
public final class TypeMethods {
    // The bits of __flags__ that Python code tests.
    private static final int HEAP_FLAG = 1 << 9;
    private static final int BASE_FLAG = 1 << 10;
    private static final int ABSTRACT_FLAG = 1 << 20;

    private TypeMethods() {}

    static void declare(TypeBuilder<PyType> t) {
        t.instanceDict();
        t.rawConstructor(Classes::create);
        t.raw("__init__", (vm, self, args, keywords) -> Py.NONE);
        t.raw("__call__", TypeMethods::instantiate);
        t.def1("__getattribute__", ObjectMethods::getAttribute);
        t.classMethod("__prepare__(*args, **keywords)", (vm, type, a) -> new PyDict());
        t.def0("__repr__", (vm, self) -> PyStr.of("<class '" + self.fullName() + "'>"));
        t.def1("__instancecheck__", (vm, self, value) -> TypeChecks.isPlainInstance(vm, value, self));
        t.def1(
                "__subclasscheck__",
                (vm, self, other) -> TypeChecks.requireClass(other).isSubtypeOf(self));
        t.def0("__subclasses__", (vm, self) -> Classes.allSubclasses(vm, self));
        t.def0("mro", (vm, self) -> PyList.copyOf(self.isHeap() ? Classes.linearize(self) : self.mro));
        UnionType.declareOperators(t);
        t.property(
                "__name__",
                (vm, self) -> PyStr.of(self.name),
                (vm, self, name) -> self.name = Classes.checkName(newName(self, "__name__", name)));
        t.property(
                "__qualname__",
                (vm, self) -> PyStr.of(self.qualifiedName),
                (vm, self, name) ->
                        self.qualifiedName = newName(self, "__qualname__", name).value());
        t.property("__mro__", (vm, self) -> PyTuple.copyOf(self.mro));
        t.property(
                "__flags__",
                (vm, self) -> (self.isHeap() ? HEAP_FLAG : 0)
                        | (self.members().sealed() ? 0 : BASE_FLAG)
                        | (self.isAbstract ? ABSTRACT_FLAG : 0));
        t.property("__base__", (vm, self) -> Py.orNone(self.base));
        t.property("__bases__", (vm, self) -> PyTuple.copyOf(self.bases), Classes::setBases);
        t.property("__dict__", (vm, self) -> new MappingProxy(self.ownMembers()));
        ownMember(t, "__module__", (vm, self) -> PyStr.of(self.moduleName()));
        ownMember(t, "__doc__", (vm, self) -> Py.NONE);
        ownMember(t, "__type_params__", (vm, self) -> PyTuple.EMPTY);
        ownMember(t, "__annotations__", (vm, self) -> {
            if (!self.isHeap()) {
                throw Attributes.missing(self, "__annotations__");
            }
            PyDict annotations = new PyDict();
            self.setMember(vm, "__annotations__", annotations);
            return annotations;
        });
    }

    private static PyStr newName(PyType type, String attribute, Object value) {
        if (value instanceof PyStr text) {
            return text;
        }
        throw Errors.type(
                "can only assign string to " + type.name + "." + attribute + ", not '" + Py.typeName(value) + "'");
    }

    /** Declares an attribute that classes keep in their dict but do not inherit. */
    private static void ownMember(TypeBuilder<PyType> t, String name, TypeBuilder.Method0<PyType> fallback) {
        t.property(
                name,
                (vm, self) -> {
                    Object value = self.isHeap() ? self.ownMembers().get(name) : null;
                    return value == null ? fallback.call(vm, self) : Descriptors.bind(vm, value, null, self);
                },
                (vm, self, value) -> {
                    if (self.isHeap()) {
                        self.setMember(vm, name, value);
                    }
                });
        t.deleter(name, (vm, self) -> {
            if (!self.isHeap() || self.ownMembers().get(name) == null) {
                throw Errors.attribute(name);
            }
            self.setMember(vm, name, null);
        });
    }

    /** Whether calling a class does no more than make a plain object and run {@code __init__}. */
    public static boolean isPlain(PyType type) {
        return type.type().lookup("__call__") == PyType.TYPE.lookup("__call__")
                && type.isHeap()
                && !type.isAbstract
                && type.nativeBase() == PyType.OBJECT
                && ObjectMethods.inheritsNew(type);
    }

    static Object instantiate(Vm vm, PyType type, Object[] args, String[] keywords) {
        if (type == PyType.TYPE && args.length == 1 && keywords.length == 0) {
            return PyType.of(args[0]);
        }
        Object create = Objects.requireNonNull(type.lookup("__new__"));
        Object instance = create instanceof NativeConstructor constructor
                ? constructor.construct(vm, type, args, keywords)
                : vm.callWithKeywords(Descriptors.bind(vm, create, null, type), Py.prepend(type, args), keywords);
        PyType actual = PyType.of(instance);
        if (actual.isSubtypeOf(type) && !Attributes.inherits(actual, "__init__")) {
            checkInitResult(
                    Hooks.call(vm, Objects.requireNonNull(actual.lookup("__init__")), instance, args, keywords));
        }
        return instance;
    }

    public static void checkInitResult(Object result) {
        if (result != Py.NONE) {
            throw Errors.type("__init__() should return None, not '" + Py.typeName(result) + "'");
        }
    }
}
