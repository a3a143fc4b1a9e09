package dev.pitelier.vm.object;

/** A choice of types, such as {@code int | None}. */
public final class UnionType extends PyObject {
    public static final PyType TYPE = PyType.define("types.UnionType", UnionType::declare);

    final PyTuple members;

    private UnionType(PyTuple members) {
        super(TYPE);
        this.members = members;
    }

    static <T> void declareOperators(TypeBuilder<T> t) {
        t.def1("__or__", (vm, self, other) -> join(vm, self, other));
        t.def1("__ror__", (vm, self, other) -> join(vm, other, self));
    }

    private static Object join(Vm vm, Object... sides) {
        PyList members = new PyList();
        for (Object side : sides) {
            if (!(side instanceof PyType
                    || side instanceof GenericAlias
                    || side instanceof UnionType
                    || side == Py.NONE
                    || Py.typeName(side).equals("TypeAliasType"))) {
                return Py.NOT_IMPLEMENTED;
            }
            Object single = side == Py.NONE ? PyType.of(side) : side;
            for (Object member : side instanceof UnionType union ? union.members.toArray() : new Object[] {single}) {
                if (!vm.contains(members, member)) {
                    members.add(member);
                }
            }
        }
        return members.size() == 1 ? members.get(0) : new UnionType(PyTuple.of(members.toArray()));
    }

    /** Order does not count, here or in {@link #hasSameMembers}. */
    private long hash(Vm vm) {
        long hash = 0;
        for (Object member : members.toArray()) {
            hash ^= vm.hash(member);
        }
        return hash;
    }

    private boolean hasSameMembers(Vm vm, UnionType other) {
        for (Object member : members.toArray()) {
            if (!vm.contains(other.members, member)) {
                return false;
            }
        }
        return members.size() == other.members.size();
    }

    private static void declare(TypeBuilder<UnionType> t) {
        t.sealed();
        t.staticMethod("_join(left, right, /)", (vm, a) -> join(vm, a.get(0), a.get(1)));
        declareOperators(t);
        t.property("__args__", (vm, self) -> self.members);
        t.property("__parameters__", (vm, self) -> GenericAlias.parameters(vm, self.members));
        t.def1(
                "__getitem__",
                (vm, self, key) -> join(
                        vm, GenericAlias.substitute(vm, self, self.members, key).toArray()));
        t.def0("__repr__", (vm, self) -> PyStr.of(GenericAlias.describeAll(vm, self.members, " | ")));
        t.def0("__hash__", (vm, self) -> Ints.of(self.hash(vm)));
        t.def1(
                "__eq__",
                (vm, self, other) ->
                        other instanceof UnionType that ? self.hasSameMembers(vm, that) : Py.NOT_IMPLEMENTED);
    }
}
