package dev.pitelier.vm.object;

import java.util.List;

/** Python's {@code property}. */
public final class Property extends PyObject {
    public static final PyType TYPE = PyType.define("property", Property::declare);

    private static final List<String> ROLES = List.of("getter", "setter", "deleter");
    private static final List<String> FIELDS = List.of("fget", "fset", "fdel");

    private final Object[] accessors = {Py.NONE, Py.NONE, Py.NONE};
    private Object doc = Py.NONE;
    private boolean docFromGetter;
    private String name = "";

    private Property(PyType type) {
        super(type);
    }

    /** {@code fget}, or None. */
    public Object getter() {
        return accessors[0];
    }

    /** {@code fset}, or None. */
    public Object setter() {
        return accessors[1];
    }

    static boolean isAbstract(Vm vm, Object function) {
        return vm.truth(Py.orNone(vm.findAttr(function, "__isabstractmethod__")));
    }

    private Object access(Vm vm, int role, Object... args) {
        if (accessors[role] == Py.NONE) {
            throw Errors.attribute("property " + (name.isEmpty() ? "" : "'" + name + "' ") + "of '"
                    + PyType.of(args[0]).qualifiedName() + "' object has no " + ROLES.get(role));
        }
        return vm.call(accessors[role], args);
    }

    private Object copyWith(Vm vm, int role, Object accessor) {
        Object[] args = {accessors[0], accessors[1], accessors[2], docFromGetter ? Py.NONE : doc};
        args[role] = accessor;
        Object copy = vm.call(type(), args);
        if (copy instanceof Property property) {
            property.name = name;
        }
        return copy;
    }

    private static void declare(TypeBuilder<Property> t) {
        t.allocator(Property::new);
        t.def("__init__(fget=, fset=, fdel=, doc=)", (vm, self, a) -> {
            for (int role = 0; role < ROLES.size(); role++) {
                self.accessors[role] = a.get(role);
            }
            self.docFromGetter = !a.given(3) && a.given(0);
            self.doc = self.docFromGetter ? Py.orNone(vm.findAttr(a.get(0), "__doc__")) : a.get(3);
            if (self.type().isHeap() && self.type().hasDict()) {
                self.setOwn("__doc__", self.doc);
            }
            return Py.NONE;
        });
        t.def("__get__(instance, owner=, /)", (vm, self, a) -> a.given(0) ? self.access(vm, 0, a.get(0)) : self);
        t.def2("__set__", (vm, self, instance, value) -> {
            self.access(vm, 1, instance, value);
            return Py.NONE;
        });
        t.action1("__delete__", (vm, self, instance) -> self.access(vm, 2, instance));
        t.def2("__set_name__", (vm, self, owner, name) -> {
            self.name = vm.str(name);
            return Py.NONE;
        });
        for (int i = 0; i < ROLES.size(); i++) {
            int role = i;
            t.def1(ROLES.get(role), (vm, self, accessor) -> self.copyWith(vm, role, accessor));
            t.property(FIELDS.get(role), (vm, self) -> self.accessors[role]);
        }
        t.property("__doc__", (vm, self) -> self.doc, (vm, self, value) -> self.doc = value);
        t.property(
                "__isabstractmethod__",
                (vm, self) -> isAbstract(vm, self.accessors[0])
                        || isAbstract(vm, self.accessors[1])
                        || isAbstract(vm, self.accessors[2]));
    }
}
