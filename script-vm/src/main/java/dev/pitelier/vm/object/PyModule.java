package dev.pitelier.vm.object;

import java.util.List;

/** A module. Its attributes are its code's globals. */
public final class PyModule extends PyObject {
    public static final PyType TYPE = PyType.define("module", PyModule::declare);

    public final Namespace globals = new Namespace();

    public PyModule(String name) {
        this(TYPE);
        initialize(name, Py.NONE);
    }

    private PyModule(PyType type) {
        super(type);
        setDict(globals);
    }

    public String name() {
        return globals.get("__name__") instanceof PyStr name ? name.value() : "?";
    }

    private Object initialize(String name, Object doc) {
        globals.put("__name__", PyStr.of(name));
        globals.put("__doc__", doc);
        for (String unset : List.of("__package__", "__loader__", "__spec__")) {
            globals.put(unset, Py.NONE);
        }
        return Py.NONE;
    }

    private static void declare(TypeBuilder<PyModule> t) {
        t.instanceDict();
        t.allocator(PyModule::new);
        t.def("__init__(name, doc=)", (vm, self, a) -> self.initialize(a.text(0), a.get(1)));
        t.def1("__getattr__", (vm, self, name) -> {
            if (Attributes.name(name).equals("__annotations__")) {
                PyDict annotations = new PyDict();
                self.globals.put("__annotations__", annotations);
                return annotations;
            }
            Object hook = self.globals.get("__getattr__");
            if (hook == null) {
                throw Attributes.missing(self, Attributes.name(name));
            }
            return vm.call(hook, name);
        });
        t.def0("__dir__", (vm, self) -> {
            Object hook = self.globals.get("__dir__");
            return hook == null ? PyList.ofStrings(Attributes.names(self)) : vm.call(hook);
        });
        t.def0("__repr__", (vm, self) -> PyStr.of("<module '" + self.name() + "'" + self.origin(vm) + ">"));
    }

    private String origin(Vm vm) {
        if (globals.get("__file__") instanceof PyStr file) {
            return " from " + vm.repr(file);
        }
        return vm.modules.isNative(name()) ? " (built-in)" : "";
    }
}
