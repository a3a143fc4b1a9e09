package dev.pitelier.vm.object;

import java.util.List;

/** A {@code classmethod} or a {@code staticmethod}. */
public final class MethodWrapper extends PyObject {
    public static final PyType CLASS_METHOD = PyType.<MethodWrapper>define("classmethod", t -> {
        declare(t);
        t.def(
                "__get__(instance, owner=, /)",
                (vm, self, a) -> self.bindTo(vm, a.given(1) ? a.get(1) : PyType.of(a.get(0))));
    });
    public static final PyType STATIC_METHOD = PyType.<MethodWrapper>define("staticmethod", t -> {
        declare(t);
        t.def("__get__(instance, owner=, /)", (vm, self, a) -> self.function);
        t.raw("__call__", (vm, self, args, keywords) -> vm.callWithKeywords(self.function, args, keywords));
    });

    private Object function;

    MethodWrapper(PyType type, Object function) {
        super(type);
        this.function = function;
    }

    public Object function() {
        return function;
    }

    /** Until Python 3.13, a class method may wrap another descriptor, such as a property. */
    private Object bindTo(Vm vm, Object owner) {
        Object bound = function instanceof PyObject plain && plain.bindsSelf()
                ? null
                : Hooks.tryCall(vm, function, "__get__", owner, owner);
        return bound != null ? bound : new BoundMethod(function, owner);
    }

    @Override
    protected boolean isShared() {
        return function instanceof NativeFunction;
    }

    private static void declare(TypeBuilder<MethodWrapper> t) {
        t.instanceDict();
        t.allocator(type -> new MethodWrapper(type, Py.NONE));
        t.action1("__init__", (vm, self, function) -> {
            if (self.isShared()) {
                throw Errors.type("cannot change a built-in method");
            }
            self.function = function;
        });
        t.property("__func__", (vm, self) -> self.function);
        t.property("__wrapped__", (vm, self) -> self.function);
        for (String name : List.of("__name__", "__qualname__", "__module__", "__doc__", "__annotations__")) {
            t.property(name, (vm, self) -> vm.getAttr(self.function, name));
        }
        t.property("__isabstractmethod__", (vm, self) -> Property.isAbstract(vm, self.function));
        t.def0("__repr__", (vm, self) -> PyStr.of("<" + t.type().name() + "(" + vm.repr(self.function) + ")>"));
    }
}
