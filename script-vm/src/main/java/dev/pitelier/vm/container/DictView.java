package dev.pitelier.vm.container;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.bytecode.Comparison;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.MappingProxy;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyIterator;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** What {@code keys()}, {@code values()} and {@code items()} give, and the iterators over them. */
public final class DictView extends PyObject {
    private final Part part;
    private final PyDict dict;

    /** Which part of each entry is seen. */
    @SuppressWarnings("ImmutableEnumChecker") // Native types never change.
    enum Part {
        KEYS("key"),
        VALUES("value"),
        ITEMS("item");

        private final PyType viewType;
        private final PyType orderedType;
        private final PyType iteratorType;
        private final PyType reverseType;

        Part(String noun) {
            viewType = PyType.<DictView>define("dict_" + noun + "s", t -> declare(t, this));
            orderedType = PyType.<DictView>define("odict_" + noun + "s", viewType, TypeBuilder::sealed);
            iteratorType = PyIterator.defineCounted("dict_" + noun + "iterator");
            reverseType = PyIterator.defineCounted("dict_reverse" + noun + "iterator");
        }

        PyIterator iterator(PyDict dict, boolean backward) {
            return new Entries(this, dict, backward);
        }
    }

    DictView(Part part, PyDict dict) {
        this(part.viewType, part, dict);
    }

    private DictView(PyType type, Part part, PyDict dict) {
        super(type);
        this.part = part;
        this.dict = dict;
    }

    /** The same view, under the type that an OrderedDict's has. */
    public DictView ordered() {
        return new DictView(part.orderedType, part, dict);
    }

    private static void declare(TypeBuilder<DictView> t, Part part) {
        t.sealed();
        t.def0("__len__", (vm, self) -> self.dict.size());
        t.def0("__iter__", (vm, self) -> part.iterator(self.dict, false));
        t.def0("__reversed__", (vm, self) -> part.iterator(self.dict, true));
        t.def0(
                "__repr__",
                (vm, self) -> PyStr.of(
                        vm.reprOnce(self, "...", () -> self.type().name() + "(" + vm.repr(vm.toList(self)) + ")")));
        t.property("mapping", (vm, self) -> new MappingProxy(self.dict));
        if (part == Part.VALUES) {
            return;
        }
        t.def1("__contains__", (vm, self, item) -> self.contains(vm, item));
        t.def1("isdisjoint", (vm, self, other) -> self.common(vm, other).size() == 0);
        t.comparisons(DictView::compare);
        t.def1("__and__", (vm, self, other) -> self.common(vm, other));
        t.def1("__rand__", (vm, self, other) -> self.common(vm, other));
        declareOperator(t, BinaryOperator.OR, "update");
        declareOperator(t, BinaryOperator.SUBTRACT, "difference_update");
        declareOperator(t, BinaryOperator.XOR, "symmetric_difference_update");
    }

    private static void declareOperator(TypeBuilder<DictView> t, BinaryOperator operator, String method) {
        t.def1(operator.hook, (vm, self, other) -> combine(vm, self, method, other));
        t.def1(operator.reflectedHook, (vm, self, other) -> combine(vm, other, method, self));
    }

    private static Object combine(Vm vm, Object left, String method, Object right) {
        Object result = vm.call(PySet.TYPE, left instanceof DictView view && view.part == Part.KEYS ? view.dict : left);
        vm.callMethod(result, method, right);
        return result;
    }

    private PySet common(Vm vm, Object other) {
        PySet result = new PySet(PySet.TYPE);
        boolean swap = other instanceof DictView view && view.part != Part.VALUES && view.dict.size() > dict.size();
        for (Object item : vm.each(swap ? this : other)) {
            if (vm.contains(swap ? other : this, item)) {
                result.add(vm, item);
            }
        }
        return result;
    }

    private boolean contains(Vm vm, Object item) {
        if (part == Part.KEYS) {
            return dict.get(vm, item) != null;
        }
        if (!(item instanceof PyTuple pair) || pair.size() != 2) {
            return false;
        }
        Object value = dict.get(vm, pair.get(0));
        return value != null && vm.equal(value, pair.get(1));
    }

    private static Object compare(Vm vm, DictView self, Comparison comparison, Object other) {
        return other instanceof PySet || (other instanceof DictView view && view.part != Part.VALUES)
                ? SetMethods.compare(
                        vm,
                        self,
                        self.dict.size(),
                        comparison,
                        other,
                        other instanceof PySet set ? set.size() : vm.length(other))
                : Py.NOT_IMPLEMENTED;
    }

    private static final class Entries extends PyIterator {
        private final Part part;
        private final PyDict dict;
        private final boolean backward;
        private final int size;
        private int position;

        /** How many entries are still to come, or -1 once the end was seen. */
        private int left;

        Entries(Part part, PyDict dict, boolean backward) {
            super(backward ? part.reverseType : part.iteratorType);
            this.part = part;
            this.dict = dict;
            this.backward = backward;
            size = dict.size();
            left = size;
            position = backward ? Integer.MAX_VALUE : 0;
        }

        @Override
        public int remaining(Vm vm) {
            return dict.size() == size ? left : 0;
        }

        @Override
        public @Nullable Object next(Vm vm) {
            if (left < 0) {
                return null;
            }
            if (dict.size() != size) {
                throw Errors.runtime("dictionary changed size during iteration");
            }
            int entry = backward ? dict.previous(position) : dict.next(position);
            if (entry < 0) {
                left = -1;
                return null;
            }
            if (--left < 0) {
                throw Errors.runtime("dictionary keys changed during iteration");
            }
            position = backward ? entry - 1 : entry + 1;
            if (part == Part.ITEMS) {
                return PyTuple.of(dict.keyAt(entry), dict.valueAt(entry));
            }
            return part == Part.KEYS ? dict.keyAt(entry) : dict.valueAt(entry);
        }
    }
}
