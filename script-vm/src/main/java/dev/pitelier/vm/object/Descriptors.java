package dev.pitelier.vm.object;

import org.jspecify.annotations.Nullable;

/** The descriptor protocol: what a class's member becomes when it is reached through an instance or the class. */
public final class Descriptors {
    private Descriptors() {}

    /** Applies the member's {@code __get__}, if it has one. The instance is null for access through the class. */
    public static Object bind(Vm vm, Object member, @Nullable Object instance, PyType owner) {
        if (!(member instanceof PyObject object)) {
            return member;
        }
        if (object.bindsSelf()) {
            return instance == null ? member : new BoundMethod(member, instance);
        }
        if (member instanceof NativeProperty property) {
            return instance == null ? member : property.get(vm, instance);
        }
        Object get = object.type().lookup("__get__");
        return get == null ? member : vm.callHook(get, member, Py.orNone(instance), owner);
    }

    /** Whether a member takes over assignment. */
    public static boolean isData(Object member) {
        return member instanceof PyObject object
                && !object.bindsSelf()
                && (object.type().lookup("__set__") != null || object.type().lookup("__delete__") != null);
    }

    /** Declares the {@code __get__} of a function. */
    public static <T> void declareBinding(TypeBuilder<T> t) {
        t.def("__get__(instance, owner=, /)", (vm, self, a) -> a.given(0) ? new BoundMethod(self, a.get(0)) : self);
    }

    static PyError wrongInstance(String name, PyType owner, Object instance) {
        return Errors.type("descriptor '" + name + "' for '" + owner.name() + "' objects doesn't apply to a '"
                + Py.typeName(instance) + "' object");
    }
}
