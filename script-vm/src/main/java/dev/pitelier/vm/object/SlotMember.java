package dev.pitelier.vm.object;

/** The descriptor for one name in {@code __slots__}. Its value lives in the instance's shape, under a hidden key. */
public final class SlotMember extends PyObject {
    static final PyType TYPE = PyType.define("member_descriptor", SlotMember::declare);

    public final String key;
    public final PyType owner;
    private final String name;

    SlotMember(PyType owner, String name) {
        super(TYPE);
        this.owner = owner;
        this.name = name;
        key = Shape.HIDDEN + name;
    }

    private PyObject checked(Object instance) {
        if (!owner.isInstance(instance)) {
            throw Descriptors.wrongInstance(name, owner, instance);
        }
        return (PyObject) instance;
    }

    private static void declare(TypeBuilder<SlotMember> t) {
        t.sealed();
        t.def("__get__(instance, owner=, /)", (vm, self, a) -> {
            Object value = a.given(0) ? self.checked(a.get(0)).getField(self.key) : self;
            if (value == null) {
                throw Attributes.missing(a.get(0), self.name);
            }
            return value;
        });
        t.def2("__set__", (vm, self, instance, value) -> {
            self.checked(instance).setField(self.key, value);
            return Py.NONE;
        });
        t.action1("__delete__", (vm, self, instance) -> {
            if (!self.checked(instance).removeField(self.key)) {
                throw Errors.attribute(self.name);
            }
        });
        t.property("__name__", (vm, self) -> PyStr.of(self.name));
        t.def0(
                "__repr__",
                (vm, self) -> PyStr.of("<member '" + self.name + "' of '" + self.owner.name() + "' objects>"));
    }
}
