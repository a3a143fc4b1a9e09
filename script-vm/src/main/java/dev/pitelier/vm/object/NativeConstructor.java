package dev.pitelier.vm.object;

import java.util.Arrays;

/** A native type's {@code __new__}. It only builds classes whose instances have its Java class. */
final class NativeConstructor extends NativeFunction {
    final PyType declaring;
    private final TypeBuilder.RawMethod<PyType> create;

    NativeConstructor(PyType declaring, TypeBuilder.RawMethod<PyType> create) {
        super("__new__", null);
        this.declaring = declaring;
        this.create = create;
        body = (vm, unused, args, keywords) -> callAsNew(vm, args, keywords);
    }

    private Object callAsNew(Vm vm, Object[] args, String[] keywords) {
        String prefix = declaring.name() + ".__new__(";
        if (args.length == keywords.length) {
            throw Errors.type(prefix + "): not enough arguments");
        }
        if (!(args[0] instanceof PyType type)) {
            throw Errors.type(prefix + "X): X is not a type object (" + Py.typeName(args[0]) + ")");
        }
        return construct(vm, type, Arrays.copyOfRange(args, 1, args.length), keywords);
    }

    Object construct(Vm vm, PyType type, Object[] args, String[] keywords) {
        if (type != declaring) {
            checkLayout(type);
        }
        return create.call(vm, type, args, keywords);
    }

    private void checkLayout(PyType type) {
        PyType nativeBase = type.nativeBase();
        if (declaring == PyType.OBJECT && nativeBase != declaring && type.lookup("__new__") == this) {
            throw Errors.type("cannot create '" + type.name() + "' instances");
        }
        boolean related = type.isSubtypeOf(declaring);
        if (!related
                || !(nativeBase.lookup("__new__") instanceof NativeConstructor own && own.declaring == declaring)
                || (declaring == PyType.OBJECT && nativeBase != declaring)) {
            throw Errors.type(declaring.name() + ".__new__(" + type.name() + ")"
                    + (related
                            ? " is not safe, use " + nativeBase.name() + ".__new__()"
                            : ": " + type.name() + " is not a subtype of " + declaring.name()));
        }
    }
}
