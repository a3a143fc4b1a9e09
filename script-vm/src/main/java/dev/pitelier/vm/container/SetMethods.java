package dev.pitelier.vm.container;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.bytecode.Comparison;
import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyIterator;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** The members of {@code set} and {@code frozenset}. Which operand is walked decides the order, and is CPython's. */
final class SetMethods {
    private static final PyType ITERATOR = PyIterator.defineCounted("set_iterator");

    /** Changes a set by another collection. */
    private interface Update {
        void apply(Vm vm, PySet self, Object other);
    }

    /** Makes a new set from two collections. */
    private interface Combination {
        PySet apply(Vm vm, PySet self, Object other);
    }

    private SetMethods() {}

    static void declareFrozen(TypeBuilder<PySet> t) {
        declareShared(t);
        t.constructor("iterable=, /", (vm, type, a) -> {
            if (type == PySet.FROZEN_TYPE && PyType.of(a.get(0)) == type) {
                return a.get(0);
            }
            PySet set = new PySet(type);
            set.addAll(vm, a.get(0, PyTuple.EMPTY));
            return set;
        });
        t.def0("copy", (vm, self) -> self.type() == PySet.FROZEN_TYPE ? self : copy(vm, self));
        t.def0("__hash__", SetMethods::hash);
    }

    static void declareMutable(TypeBuilder<PySet> t) {
        declareShared(t);
        t.allocator(PySet::new);
        t.initializer("iterable=, /", (vm, self, a) -> {
            self.become(self.emptyLike());
            self.addAll(vm, a.get(0, PyTuple.EMPTY));
        });
        t.def0("copy", SetMethods::copy);
        t.action1("add", (vm, self, item) -> self.add(vm, item));
        t.action1("discard", (vm, self, item) -> self.remove(vm, item));
        t.action1("remove", (vm, self, item) -> {
            if (!self.remove(vm, item)) {
                throw Errors.key(item);
            }
        });
        t.def0("pop", (vm, self) -> self.pop());
        t.action0("clear", (vm, self) -> self.become(self.emptyLike()));
        declareUpdate(t, "update(*others)", BinaryOperator.OR, (vm, self, other) -> self.addAll(vm, other));
        declareUpdate(
                t,
                "intersection_update(*others)",
                BinaryOperator.AND,
                (vm, self, other) -> self.become(intersection(vm, self, other)));
        declareUpdate(t, "difference_update(*others)", BinaryOperator.SUBTRACT, SetMethods::removeAll);
        declareUpdate(t, "symmetric_difference_update(other, /)", BinaryOperator.XOR, SetMethods::toggleAll);
    }

    private static void declareShared(TypeBuilder<PySet> t) {
        t.generic();
        t.def0("__len__", (vm, self) -> self.size());
        t.def0("__iter__", (vm, self) -> new Members(self));
        t.def1("__contains__", (vm, self, item) -> self.contains(vm, item));
        t.def0(
                "__repr__",
                (vm, self) -> PyStr.of(vm.reprOnce(self, self.type().name() + "(...)", () -> describe(vm, self))));
        t.def0(
                "__reduce__",
                (vm, self) ->
                        PyTuple.of(self.type(), PyTuple.of(vm.toList(self)), vm.callMethod(self, "__getstate__")));
        t.comparisons((vm, self, comparison, other) -> other instanceof PySet that
                ? compare(vm, self, self.size(), comparison, that, that.size())
                : Py.NOT_IMPLEMENTED);
        t.def1("issubset", (vm, self, other) -> intersection(vm, self, other).size() == self.size());
        t.def1("issuperset", (vm, self, other) -> isSubset(vm, other, self));
        t.def1("isdisjoint", (vm, self, other) -> {
            for (Object item : vm.each(other)) {
                if (self.contains(vm, item)) {
                    return false;
                }
            }
            return true;
        });
        declareCombination(t, "union(*others)", BinaryOperator.OR, SetMethods::union);
        declareCombination(t, "intersection(*others)", BinaryOperator.AND, SetMethods::intersection);
        declareCombination(t, "difference(*others)", BinaryOperator.SUBTRACT, SetMethods::difference);
        declareCombination(t, "symmetric_difference(other, /)", BinaryOperator.XOR, (vm, self, other) -> {
            PySet result = self.emptyLike();
            result.addAll(vm, other);
            toggleAll(vm, result, self);
            return result;
        });
    }

    private static Object[] operands(Args a) {
        return a.has(0) ? new Object[] {a.get(0)} : a.rest();
    }

    private static void declareCombination(
            TypeBuilder<PySet> t, String signature, BinaryOperator operator, Combination combine) {
        t.def(signature, (vm, self, a) -> {
            PySet result = self;
            for (Object other : operands(a)) {
                result = combine.apply(vm, result, other);
            }
            return result == self ? copy(vm, self) : result;
        });
        t.def1(
                operator.hook,
                (vm, self, other) -> other instanceof PySet ? combine.apply(vm, self, other) : Py.NOT_IMPLEMENTED);
        t.def1(
                operator.reflectedHook,
                (vm, self, other) -> other instanceof PySet left ? combine.apply(vm, left, self) : Py.NOT_IMPLEMENTED);
    }

    private static void declareUpdate(TypeBuilder<PySet> t, String signature, BinaryOperator operator, Update update) {
        t.def(signature, (vm, self, a) -> {
            for (Object other : operands(a)) {
                update.apply(vm, self, other);
            }
            return Py.NONE;
        });
        t.def1(operator.inPlaceHook, (vm, self, other) -> {
            if (!(other instanceof PySet)) {
                return Py.NOT_IMPLEMENTED;
            }
            update.apply(vm, self, other);
            return self;
        });
    }

    /** Compares two set-like collections of known sizes. */
    static boolean compare(Vm vm, Object left, int leftSize, Comparison comparison, Object right, int rightSize) {
        if (comparison.isEquality()) {
            return (leftSize == rightSize && isSubset(vm, left, right)) == (comparison == Comparison.EQUAL);
        }
        return comparison.holds(leftSize - rightSize)
                && (comparison.holds(-1) ? isSubset(vm, left, right) : isSubset(vm, right, left));
    }

    private static boolean isSubset(Vm vm, Object part, Object whole) {
        for (Object item : each(vm, part)) {
            if (!(whole instanceof PySet set ? set.contains(vm, item) : vm.contains(whole, item))) {
                return false;
            }
        }
        return true;
    }

    /** The items of an iterable, past the {@code __iter__} of a set's subclass. */
    private static Iterable<Object> each(Vm vm, Object iterable) {
        return vm.each(iterable instanceof PySet set ? new Members(set) : iterable);
    }

    private static PySet copy(Vm vm, PySet self) {
        PySet copy = self.emptyLike();
        copy.addAll(vm, self);
        return copy;
    }

    private static PySet union(Vm vm, PySet self, Object other) {
        PySet result = copy(vm, self);
        if (other != self) {
            result.addAll(vm, other);
        }
        return result;
    }

    private static PySet intersection(Vm vm, PySet self, Object other) {
        if (other == self) {
            return copy(vm, self);
        }
        PySet result = self.emptyLike();
        PySet tested = other instanceof PySet set && set.size() > self.size() ? set : self;
        for (Object item : each(vm, tested == self ? other : self)) {
            if (tested.contains(vm, item)) {
                result.add(vm, item);
            }
        }
        return result;
    }

    private static PySet difference(Vm vm, PySet self, Object other) {
        if (!(other instanceof PySet set) || self.size() >> 2 > set.size()) {
            PySet result = copy(vm, self);
            removeAll(vm, result, other);
            return result;
        }
        PySet result = self.emptyLike();
        for (Object item : each(vm, self)) {
            if (!set.contains(vm, item)) {
                result.add(vm, item);
            }
        }
        return result;
    }

    private static void removeAll(Vm vm, PySet self, Object other) {
        for (Object item : each(vm, other == self ? copy(vm, self) : other)) {
            self.remove(vm, item);
        }
        self.tidy();
    }

    private static void toggleAll(Vm vm, PySet self, Object other) {
        for (Object item : each(vm, other instanceof PySet && other != self ? other : vm.call(PySet.TYPE, other))) {
            if (!self.remove(vm, item)) {
                self.add(vm, item);
            }
        }
    }

    /** Stirs each item's hash and combines them in a way that ignores order, to CPython's value. */
    private static Object hash(Vm vm, PySet self) {
        vm.charge(self.size() >> 2);
        long hash = (self.size() + 1L) * 1_927_868_237L;
        for (int i = self.next(0); i >= 0; i = self.next(i + 1)) {
            long item = self.hashAt(i);
            hash ^= (item ^ 89_869_747L ^ (item << 16)) * 3_644_798_167L;
        }
        hash = (hash ^ (hash >>> 11) ^ (hash >>> 25)) * 69_069L + 907_133_923L;
        return Ints.of(hash == -1 ? 590_923_713L : hash);
    }

    private static String describe(Vm vm, PySet self) {
        String items = self.size() == 0 ? "" : "{" + vm.toList(self).joinReprs(vm) + "}";
        return self.type() == PySet.TYPE && self.size() > 0
                ? items
                : self.type().name() + "(" + items + ")";
    }

    private static final class Members extends PyIterator {
        private final PySet set;
        private final int size;
        private int position;
        private int taken;

        Members(PySet set) {
            super(ITERATOR);
            this.set = set;
            size = set.size();
        }

        @Override
        public @Nullable Object next(Vm vm) {
            if (position < 0) {
                return null;
            }
            if (set.size() != size) {
                throw Errors.runtime("Set changed size during iteration");
            }
            position = set.next(position);
            taken++;
            return position < 0 ? null : set.keyAt(position++);
        }

        @Override
        public int remaining(Vm vm) {
            return set.size() == size ? size - taken : 0;
        }
    }
}
