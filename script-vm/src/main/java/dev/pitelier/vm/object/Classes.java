package dev.pitelier.vm.object;

import dev.pitelier.vm.unicode.Unicode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Makes heap types: {@code type.__new__}, the choice of metaclass and layout, and the C3 order. */
public final class Classes {
    /** Walks up and down a hierarchy recurse, so its height is limited. */
    private static final int MAX_ANCESTORS = 500;

    private static final String WEAK_LIST = "__weakref__";

    private Classes() {}

    /** The most derived of a metaclass and those of the bases. */
    public static PyType metaclass(PyType start, Object[] bases) {
        PyType winner = start;
        for (Object base : bases) {
            PyType candidate = PyType.of(base);
            if (candidate.isSubtypeOf(winner)) {
                winner = candidate;
            } else if (!winner.isSubtypeOf(candidate)) {
                throw Errors.type("metaclass conflict: the metaclass of a derived class must be a (non-strict) "
                        + "subclass of the metaclasses of all its bases");
            }
        }
        return winner;
    }

    static Object create(Vm vm, PyType metatype, Object[] args, String[] keywords) {
        if (args.length - keywords.length != 3) {
            throw Errors.type("type() takes 1 or 3 arguments");
        }
        PyStr name = (PyStr) argument(args, 0, PyStr.TYPE);
        PyTuple given = (PyTuple) argument(args, 1, PyTuple.TYPE);
        PyDict body = (PyDict) argument(args, 2, PyDict.TYPE);
        for (Object base : given.toArray()) {
            if (!(base instanceof PyType) && vm.findAttr(base, "__mro_entries__") != null) {
                throw Errors.type("type() doesn't support MRO entry resolution; use types.new_class()");
            }
        }
        PyType winner = metaclass(metatype, given.toArray());
        if (winner != metatype && !(winner.lookup("__new__") instanceof NativeConstructor)) {
            return vm.callWithKeywords(vm.getAttr(winner, "__new__"), Py.prepend(winner, args), keywords);
        }
        List<PyType> bases = checkBases(given);
        PyDict dict = body.copy();
        Object slots = dict.get("__slots__");
        List<String> slotNames = slots == null ? List.of("__dict__", WEAK_LIST) : slotNames(vm, slots, name.value());
        boolean inheritsDict = false;
        for (PyType base : bases) {
            inheritsDict |= base.hasDict();
        }
        PyType type = new PyType(winner, checkName(name), bases, dict, inheritsDict || slotNames.contains("__dict__"));
        type.base = layoutBase(bases);
        Object cell = dict.remove("__classcell__");
        completeMembers(vm, type, dict);
        addSlots(type, slotNames, inheritsDict, slots != null);
        if (dict.get("__doc__") == null) {
            dict.put("__doc__", Py.NONE);
        }
        if (dict.get("__eq__") != null && dict.get("__hash__") == null) {
            dict.put("__hash__", Py.NONE);
        }
        if (cell instanceof Cell classCell) {
            classCell.slot.set(type);
        }
        updateOrder(vm, type);
        for (PyType base : bases) {
            subclasses(vm, base).add(type);
        }
        announce(vm, type, Arrays.copyOfRange(args, 3, args.length), keywords);
        return type;
    }

    private static Object argument(Object[] args, int index, PyType wanted) {
        if (!wanted.isInstance(args[index])) {
            throw Errors.type("type.__new__() argument " + (index + 1) + " must be " + wanted.name() + ", not "
                    + Py.typeName(args[index]));
        }
        return args[index];
    }

    static String checkName(PyStr name) {
        if (name.value().indexOf(0) >= 0) {
            throw Errors.value("type name must not contain null characters");
        }
        return name.value();
    }

    private static void completeMembers(Vm vm, PyType type, PyDict dict) {
        Object qualifiedName = dict.remove("__qualname__");
        if (qualifiedName != null) {
            if (!(qualifiedName instanceof PyStr text)) {
                throw Errors.type("type __qualname__ must be a str, not " + Py.typeName(qualifiedName));
            }
            type.qualifiedName = text.value();
        }
        if (dict.get("__module__") == null) {
            dict.put("__module__", Py.orNone(vm.executor.globals().get("__name__")));
        }
        for (String name : List.of("__new__", "__init_subclass__", "__class_getitem__")) {
            if (dict.get(name) instanceof PyObject function && function.bindsSelf()) {
                PyType kind = name.equals("__new__") ? MethodWrapper.STATIC_METHOD : MethodWrapper.CLASS_METHOD;
                dict.put(name, new MethodWrapper(kind, function));
            }
        }
    }

    private static void announce(Vm vm, PyType type, Object[] keywordValues, String[] keywords) {
        PyDict members = type.ownMembers().copy();
        for (int i = members.next(0); i >= 0; i = members.next(i + 1)) {
            try {
                Hooks.tryCall(vm, members.valueAt(i), "__set_name__", type, members.keyAt(i));
            } catch (PyError error) {
                error.rethrowUnless(Errors.EXCEPTION);
                vm.callMethod(
                        error.exception,
                        "add_note",
                        PyStr.of("Error calling __set_name__ on '" + Py.typeName(members.valueAt(i)) + "' instance "
                                + vm.repr(members.keyAt(i)) + " in '" + type.name() + "'"));
                throw error;
            }
        }
        Object hook = type.lookupFrom(1, "__init_subclass__");
        if (hook != null) {
            vm.callWithKeywords(Descriptors.bind(vm, hook, null, type), keywordValues, keywords);
        }
    }

    private static List<String> slotNames(Vm vm, Object slots, String className) {
        int start = 0;
        while (className.startsWith("_", start)) {
            start++;
        }
        List<String> names = new ArrayList<>();
        for (Object slot : slots instanceof PyStr ? new Object[] {slots} : vm.toArray(slots)) {
            if (!(slot instanceof PyStr text)) {
                throw Errors.type("__slots__ items must be strings, not '" + Py.typeName(slot) + "'");
            }
            String name = text.value();
            if (!Unicode.isIdentifier(name)) {
                throw Errors.type("__slots__ must be identifiers");
            }
            boolean isPrivate = name.startsWith("__") && !name.endsWith("__") && start < className.length();
            names.add(isPrivate ? "_" + className.substring(start) + name : name);
        }
        return names;
    }

    /** @param written whether the names come from the class's own {@code __slots__} */
    private static void addSlots(PyType type, List<String> names, boolean inheritsDict, boolean written) {
        PyDict dict = type.ownMembers();
        PyType base = Objects.requireNonNull(type.base);
        boolean variesInSize = List.of("int", "tuple", "bytes", "type")
                .contains(base.nativeBase().name());
        if (written && variesInSize && !names.isEmpty()) {
            throw Errors.type("nonempty __slots__ not supported for subtype of '" + base.name() + "'");
        }
        for (String name : names) {
            if (name.equals("__dict__")) {
                if (written && (base.hasDict() || names.indexOf(name) != names.lastIndexOf(name))) {
                    throw Errors.type("__dict__ slot disallowed: we already got one");
                }
                if (!inheritsDict && dict.get(name) == null) {
                    dict.put(name, ObjectMethods.dictProperty(type));
                }
            } else if (name.equals(WEAK_LIST)) {
                if (!variesInSize && base.lookup(name) == null && dict.get(name) == null) {
                    dict.put(name, NativeProperty.of(name, type, (vm, self) -> Py.NONE, null));
                }
            } else if (dict.get(name) != null) {
                throw Errors.value("'" + name + "' in __slots__ conflicts with class variable");
            } else {
                dict.put(name, new SlotMember(type, name));
                type.addsSlots = true;
            }
        }
    }

    /** The names in the {@code __slots__} of a class and its ancestors. */
    static Set<String> slotsOf(PyType type) {
        Set<String> names = new LinkedHashSet<>();
        for (PyType base : type.mro) {
            for (String name : base.addsSlots ? base.ownMembers().stringKeys() : List.<String>of()) {
                if (base.ownMembers().get(name) instanceof SlotMember) {
                    names.add(name);
                }
            }
        }
        return names;
    }

    private static List<PyType> checkBases(PyTuple given) {
        List<PyType> bases = new ArrayList<>();
        for (Object item : given.toArray()) {
            if (!(item instanceof PyType base)) {
                throw Errors.type("bases must be types");
            }
            if (base.members().sealed()) {
                throw Errors.type("type '" + base.name() + "' is not an acceptable base type");
            }
            if (bases.contains(base)) {
                throw Errors.type("duplicate base class " + base.name());
            }
            if (base.mro.size() >= MAX_ANCESTORS) {
                throw Errors.recursion();
            }
            bases.add(base);
        }
        return bases.isEmpty() ? List.of(PyType.OBJECT) : bases;
    }

    /** The base whose instances hold all that the others' do. */
    private static PyType layoutBase(List<PyType> bases) {
        PyType best = bases.get(0);
        for (PyType base : bases) {
            if (!layout(best).isSubtypeOf(layout(base))) {
                if (!layout(base).isSubtypeOf(layout(best))) {
                    throw Errors.type("multiple bases have instance lay-out conflict");
                }
                best = base;
            }
        }
        return best;
    }

    private static PyType layout(PyType type) {
        if (type.isHeap()) {
            return type.addsSlots || type.base == null ? type : layout(type.base);
        }
        return type.isSubtypeOf(Errors.BASE_EXCEPTION) ? Errors.BASE_EXCEPTION : type;
    }

    /** Takes a class out of its bases' {@code __subclasses__()}, which would otherwise keep it in memory for good. */
    public static void disown(Vm vm, PyType type) {
        type.bases.forEach(base -> subclasses(vm, base).remove(type));
    }

    /** {@code __subclasses__()}. Of the native types, it knows bool and the exceptions. */
    static PyList allSubclasses(Vm vm, PyType type) {
        List<PyType> natives = new ArrayList<>(Errors.all());
        natives.add(PyType.BOOL);
        natives.removeIf(other -> other.base != type);
        natives.sort((a, b) -> a.name.compareTo(b.name));
        natives.addAll(subclasses(vm, type));
        return PyList.copyOf(natives);
    }

    /** The live list of a type's direct heap subclasses. Those of a native type are kept by each VM. */
    static List<PyType> subclasses(Vm vm, PyType type) {
        if (type.isHeap()) {
            return type.subclasses;
        }
        Map<PyType, List<PyType>> lists = vm.state("native subclasses", HashMap::new);
        return lists.computeIfAbsent(type, unused -> new ArrayList<>());
    }

    static void setBases(Vm vm, PyType type, Object value) {
        if (!type.isHeap() || !(value instanceof PyTuple given) || given.size() == 0) {
            throw Errors.type("can only assign non-empty tuple to " + type.name() + ".__bases__");
        }
        List<PyType> bases = checkBases(given);
        for (PyType base : bases) {
            if (base.isSubtypeOf(type)) {
                throw Errors.type("a __bases__ item causes an inheritance cycle");
            }
        }
        PyType layoutBase = layoutBase(bases);
        if (layoutBase.nativeBase() != type.nativeBase()) {
            throw Errors.type("__bases__ assignment: '" + layoutBase.name() + "' object layout differs");
        }
        merge(type, bases);
        type.bases.forEach(base -> subclasses(vm, base).remove(type));
        bases.forEach(base -> subclasses(vm, base).add(type));
        type.bases = bases;
        type.base = layoutBase;
        vm.executor.forgetCaches();
        updateOrder(vm, type);
    }

    private static void updateOrder(Vm vm, PyType type) {
        type.mro = linearize(type);
        Object custom = type.type().lookup("mro");
        if (custom != null && !(custom instanceof NativeFunction)) {
            List<PyType> order = new ArrayList<>();
            for (Object item : vm.each(vm.callHook(custom, type))) {
                if (!(item instanceof PyType entry) || !type.nativeBase().isSubtypeOf(entry.nativeBase())) {
                    throw Errors.type("mro() returned a base with unsuitable layout");
                }
                order.add(entry);
            }
            if (!order.contains(PyType.OBJECT)) {
                throw Errors.type("mro() must include object");
            }
            type.mro = order;
        }
        type.forget(null);
        for (PyType subclass : List.copyOf(type.subclasses)) {
            updateOrder(vm, subclass);
        }
    }

    static List<PyType> linearize(PyType type) {
        return merge(type, type.bases);
    }

    /** C3: repeatedly takes the first head of the bases' orders that is in no other order's tail. */
    private static List<PyType> merge(PyType type, List<PyType> bases) {
        List<List<PyType>> pending = new ArrayList<>();
        for (PyType base : bases) {
            pending.add(new ArrayList<>(base.mro));
        }
        pending.add(new ArrayList<>(bases));
        List<PyType> order = new ArrayList<>(List.of(type));
        while (!pending.isEmpty()) {
            PyType next = nextInOrder(pending);
            order.add(next);
            pending.forEach(list -> list.remove(next));
            pending.removeIf(List::isEmpty);
        }
        return order;
    }

    private static PyType nextInOrder(List<List<PyType>> pending) {
        Set<String> blocked = new LinkedHashSet<>();
        for (List<PyType> list : pending) {
            PyType head = list.get(0);
            boolean free = true;
            for (List<PyType> other : pending) {
                free &= other.indexOf(head) <= 0;
            }
            if (free) {
                return head;
            }
            blocked.add(head.name());
        }
        throw Errors.type(
                "Cannot create a consistent method resolution\norder (MRO) for bases " + String.join(", ", blocked));
    }
}
