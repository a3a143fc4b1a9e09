package dev.pitelier.vm.object;

/** A function together with its first argument. */
public final class BoundMethod extends PyObject {
    public static final PyType TYPE = PyType.define("method", BoundMethod::declare);

    public final Object function;
    public final Object self;

    public BoundMethod(Object function, Object self) {
        super(function instanceof NativeFunction ? NativeKind.TYPE : TYPE);
        this.function = function;
        this.self = self;
    }

    /** CPython shows a bound native method as a built-in, not as a method. */
    private static final class NativeKind {
        static final PyType TYPE = PyType.define("builtin_function_or_method", BoundMethod::declare);
    }

    @Override
    public Object call(Vm vm, Object[] args, String[] keywords) {
        if (function instanceof NativeFunction method && method.owner != null) {
            return method.callOn(vm, self, args, keywords);
        }
        vm.enter();
        try {
            return vm.callWithKeywords(function, Py.prepend(self, args), keywords);
        } finally {
            vm.leave();
        }
    }

    private String describe(Vm vm) {
        if (function instanceof NativeFunction method) {
            return "<built-in method " + method.name + " of " + Py.typeName(self) + " object at "
                    + vm.identities.address(self) + ">";
        }
        return "<bound method "
                + (vm.findAttr(function, "__qualname__") instanceof PyStr name
                        ? name.value()
                        : vm.findAttr(function, "__name__") instanceof PyStr name ? name.value() : "?")
                + " of " + vm.repr(self) + ">";
    }

    private static void declare(TypeBuilder<BoundMethod> t) {
        t.sealed();
        t.constructor("function, instance, /", (vm, type, a) -> new BoundMethod(a.get(0), a.get(1)));
        t.raw("__call__", (vm, method, args, keywords) -> method.call(vm, args, keywords));
        t.property("__func__", (vm, method) -> method.function);
        t.property("__self__", (vm, method) -> method.self);
        t.property("__doc__", (vm, method) -> vm.getAttr(method.function, "__doc__"));
        t.property(
                "__qualname__",
                (vm, method) -> method.function instanceof NativeFunction function
                        ? PyStr.of((method.self instanceof PyType type ? type : PyType.of(method.self)).qualifiedName()
                                + "." + function.name)
                        : vm.getAttr(method.function, "__qualname__"));
        t.def1("__getattr__", (vm, method, name) -> vm.getAttr(method.function, Attributes.name(name)));
        t.def0("__repr__", (vm, method) -> PyStr.of(method.describe(vm)));
        t.def0("__hash__", (vm, method) -> Ints.of(vm.identities.of(method.self) ^ vm.hash(method.function)));
        t.def1(
                "__eq__",
                (vm, method, other) -> other instanceof BoundMethod that
                        ? Comparisons.identical(method.self, that.self) && vm.equal(method.function, that.function)
                        : Py.NOT_IMPLEMENTED);
    }
}
