package dev.pitelier.vm.container;

import dev.pitelier.vm.bytecode.Comparison;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Hooks;
import dev.pitelier.vm.object.Iteration;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** The members of {@code dict}. */
public final class DictMethods {
    private DictMethods() {}

    public static void declare(TypeBuilder<PyDict> t) {
        t.generic();
        t.allocator(PyDict::new);
        t.raw("__init__", (vm, self, args, keywords) -> update(vm, self, "dict", args, keywords));
        t.raw("update", (vm, self, args, keywords) -> update(vm, self, "update", args, keywords));
        t.def0("__len__", (vm, self) -> self.size());
        t.def1("__contains__", (vm, self, key) -> self.get(vm, key) != null);
        t.def1("__getitem__", (vm, self, key) -> {
            Object value = self.get(vm, key);
            return present(value != null ? value : Hooks.tryCall(vm, self, "__missing__", key), key);
        });
        t.def2("__setitem__", (vm, self, key, value) -> {
            self.put(vm, key, value);
            return Py.NONE;
        });
        t.action1("__delitem__", (vm, self, key) -> present(self.remove(vm, key), key));
        t.def0("__iter__", (vm, self) -> DictView.Part.KEYS.iterator(self, false));
        t.def0("__reversed__", (vm, self) -> DictView.Part.KEYS.iterator(self, true));
        t.def0("__repr__", (vm, self) -> PyStr.of(vm.reprOnce(self, "{...}", () -> describe(vm, self))));
        t.comparisons((vm, self, comparison, other) -> comparison.isEquality() && other instanceof PyDict that
                ? equal(vm, self, that) == (comparison == Comparison.EQUAL)
                : Py.NOT_IMPLEMENTED);
        t.def1("__or__", DictMethods::union);
        t.def1("__ror__", (vm, self, other) -> union(vm, other, self));
        t.def1("__ior__", (vm, self, other) -> {
            update(vm, self, other);
            return self;
        });
        t.def0("keys", (vm, self) -> new DictView(DictView.Part.KEYS, self));
        t.def0("values", (vm, self) -> new DictView(DictView.Part.VALUES, self));
        t.def0("items", (vm, self) -> new DictView(DictView.Part.ITEMS, self));
        t.def0("copy", DictMethods::copy);
        t.action0("clear", (vm, self) -> self.clear());
        t.def1or2("get", (vm, self, key, fallback) -> {
            Object value = self.get(vm, key);
            return value == null ? fallback : value;
        });
        t.def1or2("setdefault", (vm, self, key, fallback) -> self.putIfAbsent(vm, key, fallback));
        t.def("pop(key, default=, /)", (vm, self, a) -> {
            Object value = self.remove(vm, a.get(0));
            return present(value != null ? value : a.find(1), a.get(0));
        });
        t.def0("popitem", (vm, self) -> {
            if (self.size() == 0) {
                throw Errors.of(Errors.KEY_ERROR, "popitem(): dictionary is empty");
            }
            return self.popLast();
        });
        t.classMethod("fromkeys(iterable, value=, /)", (vm, type, a) -> {
            Object dict = vm.call(type);
            for (Object key : vm.each(a.get(0))) {
                vm.setItem(dict, key, a.get(1));
            }
            return dict;
        });
    }

    private static Object present(@Nullable Object value, Object key) {
        if (value == null) {
            throw Errors.key(key);
        }
        return value;
    }

    private static PyDict copy(Vm vm, PyDict self) {
        vm.charge(self.size());
        return self.copy();
    }

    private static Object union(Vm vm, Object left, Object right) {
        if (!(left instanceof PyDict first && right instanceof PyDict)) {
            return Py.NOT_IMPLEMENTED;
        }
        PyDict result = copy(vm, first);
        result.putAll(vm, right);
        return result;
    }

    private static Object update(Vm vm, PyDict self, String name, Object[] args, String[] keywords) {
        int positional = args.length - keywords.length;
        if (positional > 1) {
            throw Errors.type(name + " expected at most 1 argument, got " + positional);
        }
        if (positional == 1) {
            update(vm, self, args[0]);
        }
        for (int k = 0; k < keywords.length; k++) {
            self.put(keywords[k], args[positional + k]);
        }
        return Py.NONE;
    }

    private static void update(Vm vm, PyDict self, Object source) {
        if (self.putAll(vm, source)) {
            return;
        }
        int index = 0;
        for (Object element : vm.each(source)) {
            if (!Iteration.isIterable(element)) {
                throw Errors.type("cannot convert dictionary update sequence element #" + index + " to a sequence");
            }
            Object[] pair = vm.toArray(element);
            if (pair.length != 2) {
                throw Errors.value("dictionary update sequence element #" + index + " has length " + pair.length
                        + "; 2 is required");
            }
            self.put(vm, pair[0], pair[1]);
            index++;
        }
    }

    private static boolean equal(Vm vm, PyDict a, PyDict b) {
        if (a.size() != b.size()) {
            return false;
        }
        vm.charge(a.size());
        for (int i = a.next(0); i >= 0; i = a.next(i + 1)) {
            Object mine = a.valueAt(i);
            Object theirs = b.get(vm, a.keyAt(i));
            if (theirs == null || !vm.equal(mine, theirs)) {
                return false;
            }
        }
        return true;
    }

    private static String describe(Vm vm, PyDict self) {
        StringBuilder text = new StringBuilder("{");
        for (int i = self.next(0); i >= 0; i = self.next(i + 1)) {
            Object value = self.valueAt(i);
            String entry = vm.repr(self.keyAt(i)) + ": " + vm.repr(value);
            vm.charge(1 + (entry.length() >> 5));
            Limits.checkSize((long) text.length() + entry.length());
            text.append(text.length() == 1 ? "" : ", ").append(entry);
        }
        return text.append('}').toString();
    }
}
