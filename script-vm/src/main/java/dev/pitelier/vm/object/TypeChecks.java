package dev.pitelier.vm.object;

/** {@code isinstance} and {@code issubclass}. */
public final class TypeChecks {
    private TypeChecks() {}

    static boolean isInstance(Vm vm, Object value, Object classes) {
        if (classes instanceof PyType type && (type.type() == PyType.TYPE || PyType.of(value) == type)) {
            return isPlainInstance(vm, value, type);
        }
        return check(vm, value, classes, true);
    }

    public static boolean isSubclass(Vm vm, Object subclass, Object classes) {
        return check(vm, subclass, classes, false);
    }

    private static boolean check(Vm vm, Object value, Object classes, boolean instance) {
        if ((classes instanceof UnionType union ? union.members : classes) instanceof PyTuple options) {
            vm.enter();
            try {
                for (int i = 0; i < options.size(); i++) {
                    if (instance ? isInstance(vm, value, options.get(i)) : isSubclass(vm, value, options.get(i))) {
                        return true;
                    }
                }
                return false;
            } finally {
                vm.leave();
            }
        }
        if (classes instanceof GenericAlias) {
            throw Errors.type(
                    (instance ? "isinstance" : "issubclass") + "() argument 2 cannot be a parameterized generic");
        }
        Object answer = Hooks.tryCall(vm, classes, instance ? "__instancecheck__" : "__subclasscheck__", value);
        if (answer == null) {
            throw Errors.type(
                    instance
                            ? "isinstance() arg 2 must be a type, a tuple of types, or a union"
                            : "issubclass() arg 2 must be a class, a tuple of classes, or a union");
        }
        return vm.truth(answer);
    }

    static boolean isPlainInstance(Vm vm, Object value, PyType type) {
        PyType actual = PyType.of(value);
        return actual.isSubtypeOf(type)
                || (actual.isHeap()
                        && !(actual.lookup("__class__") instanceof NativeProperty
                                && Attributes.inherits(actual, "__getattribute__"))
                        && vm.findAttr(value, "__class__") instanceof PyType claimed
                        && claimed.isSubtypeOf(type));
    }

    static PyType requireClass(Object value) {
        if (value instanceof PyType type) {
            return type;
        }
        throw Errors.type("issubclass() arg 1 must be a class");
    }
}
