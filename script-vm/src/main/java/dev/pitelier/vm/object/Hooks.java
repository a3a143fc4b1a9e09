package dev.pitelier.vm.object;

import org.jspecify.annotations.Nullable;

/** Calls special methods, which are looked up on the type and never on the instance. */
public final class Hooks {
    private Hooks() {}

    /** Calls a member of self's type as a method, without making a bound method where it can. */
    static Object call(Vm vm, Object hook, Object self, Object[] args, String[] keywords) {
        if (hook instanceof NativeFunction method && method.owner != null) {
            return method.callOn(vm, self, args, keywords);
        }
        if (hook instanceof PyObject function && function.bindsSelf()) {
            return function.call(vm, Py.prepend(self, args), keywords);
        }
        vm.enter();
        try {
            return vm.callWithKeywords(Descriptors.bind(vm, hook, self, PyType.of(self)), args, keywords);
        } finally {
            vm.leave();
        }
    }

    /** The result of the named hook, or null if self's type has none. */
    public static @Nullable Object tryCall(Vm vm, Object self, String name, Object... args) {
        Object hook = PyType.of(self).lookup(name);
        return hook == null ? null : call(vm, hook, self, args, Py.NO_KEYWORDS);
    }

    /** The result of the named hook. Without one, a TypeError says "'type' object " and then {@code otherwise}. */
    public static Object require(Vm vm, Object self, String name, String otherwise, Object... args) {
        Object result = tryCall(vm, self, name, args);
        if (result == null) {
            throw Errors.type("'" + Py.typeName(self) + "' object " + otherwise);
        }
        return result;
    }
}
