package dev.pitelier.vm.object;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A subscripted class, such as {@code list[int]}. */
public final class GenericAlias extends PyObject {
    public static final PyType TYPE = PyType.define("types.GenericAlias", GenericAlias::declare);

    private final Object origin;
    private final PyTuple arguments;

    public GenericAlias(Object origin, Object arguments) {
        this(TYPE, origin, arguments);
    }

    private GenericAlias(PyType type, Object origin, Object arguments) {
        super(type);
        this.origin = origin;
        this.arguments = arguments instanceof PyTuple tuple ? tuple : PyTuple.of(arguments);
    }

    /** A type argument as annotations show it. */
    static String describe(Vm vm, Object argument) {
        if (argument instanceof PyList list) {
            return "[" + describeAll(vm, list, ", ") + "]";
        }
        return argument instanceof PyType type ? type.fullName() : argument == Py.ELLIPSIS ? "..." : vm.repr(argument);
    }

    static String describeAll(Vm vm, PySequence arguments, String separator) {
        return vm.reprOnce(arguments, "...", () -> {
            List<String> parts = new ArrayList<>();
            for (Object argument : arguments.toArray()) {
                parts.add(argument == PyType.of(Py.NONE) ? "None" : describe(vm, argument));
            }
            return String.join(separator, parts);
        });
    }

    private static boolean isVariable(Vm vm, Object argument) {
        return !(argument instanceof PyType)
                && (Py.typeName(argument).equals("TypeVar") || vm.findAttr(argument, "__typing_subst__") != null);
    }

    private static Object[] parametersOf(Vm vm, Object argument) {
        if (isVariable(vm, argument)) {
            return new Object[] {argument};
        }
        return !(argument instanceof PyType) && vm.findAttr(argument, "__parameters__") instanceof PyTuple inner
                ? inner.toArray()
                : NO_VALUES;
    }

    /** The type variables among some arguments, each once. */
    static PyTuple parameters(Vm vm, PyTuple arguments) {
        Set<Object> found = new LinkedHashSet<>();
        for (Object argument : arguments.toArray()) {
            Collections.addAll(found, parametersOf(vm, argument));
        }
        return PyTuple.copyOf(found);
    }

    /** The arguments, with their type variables replaced by the subscript's values. */
    static PyTuple substitute(Vm vm, Object alias, PyTuple arguments, Object subscript) {
        List<Object> variables = Arrays.asList(parameters(vm, arguments).toArray());
        PyTuple values = subscript instanceof PyTuple tuple ? tuple : PyTuple.of(subscript);
        if (variables.size() != values.size()) {
            throw Errors.type(
                    variables.isEmpty()
                            ? vm.repr(alias) + " is not a generic class"
                            : "Too " + (values.size() > variables.size() ? "many" : "few") + " arguments for "
                                    + vm.repr(alias));
        }
        Object[] result = arguments.toArray();
        for (int i = 0; i < result.length; i++) {
            Object[] inner = parametersOf(vm, result[i]);
            for (int k = 0; k < inner.length; k++) {
                inner[k] = values.get(variables.indexOf(inner[k]));
            }
            if (inner.length > 0) {
                result[i] = isVariable(vm, result[i]) ? inner[0] : vm.getItem(result[i], PyTuple.of(inner));
            }
        }
        return PyTuple.of(result);
    }

    private static void declare(TypeBuilder<GenericAlias> t) {
        t.constructor("origin, args, /", (vm, type, a) -> new GenericAlias(type, a.get(0), a.get(1)));
        t.property("__origin__", (vm, self) -> self.origin);
        t.property("__args__", (vm, self) -> self.arguments);
        t.property("__parameters__", (vm, self) -> parameters(vm, self.arguments));
        t.def1("__mro_entries__", (vm, self, bases) -> PyTuple.of(self.origin));
        t.raw("__call__", (vm, self, args, keywords) -> vm.callWithKeywords(self.origin, args, keywords));
        t.def1("__getattr__", (vm, self, name) -> vm.getAttr(self.origin, Attributes.name(name)));
        t.def1(
                "__getitem__",
                (vm, self, key) -> new GenericAlias(self.origin, substitute(vm, self, self.arguments, key)));
        t.def0(
                "__iter__",
                (vm, self) -> vm.iter(PyTuple.of(vm.getItem(vm.getAttr(vm.importModule("typing"), "Unpack"), self))));
        t.def0(
                "__repr__",
                (vm, self) -> PyStr.of(describe(vm, self.origin) + "["
                        + (self.arguments.size() == 0 ? "()" : describeAll(vm, self.arguments, ", ")) + "]"));
        t.def0("__hash__", (vm, self) -> Ints.of(vm.hash(self.origin) ^ vm.hash(self.arguments)));
        t.def1(
                "__eq__",
                (vm, self, other) -> other instanceof GenericAlias that
                        ? vm.equal(self.origin, that.origin) && vm.equal(self.arguments, that.arguments)
                        : Py.NOT_IMPLEMENTED);
        UnionType.declareOperators(t);
    }
}
