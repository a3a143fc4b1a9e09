package dev.pitelier.vm.object;

import dev.pitelier.vm.bytecode.BinaryOperator;
import java.util.List;

/** A read-only view of a mapping, such as a class's {@code __dict__}. */
public final class MappingProxy extends PyObject {
    public static final PyType TYPE = PyType.define("mappingproxy", MappingProxy::declare);

    private final Object mapping;

    public MappingProxy(Object mapping) {
        super(TYPE);
        this.mapping = mapping;
    }

    /** What it shows, for Java alone. */
    public Object mapping() {
        return mapping;
    }

    /** What another object's hooks may be shown: never the dict itself, which may be a shared native type's. */
    private Object exposed() {
        return mapping instanceof PyDict dict && !dict.type().isHeap() ? dict.copy() : mapping;
    }

    private static void declare(TypeBuilder<MappingProxy> t) {
        t.sealed();
        t.generic();
        t.constructor("mapping", (vm, type, a) -> {
            if (a.get(0) instanceof PySequence || PyType.of(a.get(0)).lookup("__getitem__") == null) {
                throw Errors.type("mappingproxy() argument must be a mapping, not " + Py.typeName(a.get(0)));
            }
            return new MappingProxy(a.get(0));
        });
        for (String name : List.of(
                "get",
                "keys",
                "values",
                "items",
                "copy",
                "__len__",
                "__iter__",
                "__reversed__",
                "__getitem__",
                "__contains__",
                "__str__")) {
            t.raw(
                    name,
                    (vm, self, args, keywords) -> vm.callWithKeywords(vm.getAttr(self.mapping, name), args, keywords));
        }
        t.def0("__repr__", (vm, self) -> PyStr.of("mappingproxy(" + vm.repr(self.mapping) + ")"));
        t.comparisons((vm, self, comparison, other) -> vm.compare(comparison, self.exposed(), other));
        t.def1("__or__", (vm, self, other) -> vm.binary(BinaryOperator.OR, self.exposed(), other));
        t.def1("__ror__", (vm, self, other) -> vm.binary(BinaryOperator.OR, other, self.exposed()));
    }
}
