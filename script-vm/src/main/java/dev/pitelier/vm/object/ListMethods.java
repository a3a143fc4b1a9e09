package dev.pitelier.vm.object;

/** The members of {@code list}. */
final class ListMethods {
    private static final PyType REVERSE_ITERATOR = PyIterator.defineCounted("list_reverseiterator");

    private ListMethods() {}

    static void declare(TypeBuilder<PyList> t) {
        PySequence.declareShared(t);
        t.allocator(type -> new PyList(type, PyObject.NO_VALUES));
        t.initializer("iterable=, /", (vm, self, a) -> {
            self.clear();
            self.extend(vm, a.get(0, PyTuple.EMPTY));
        });
        t.def0("__repr__", (vm, self) -> PyStr.of(vm.reprOnce(self, "[...]", () -> "[" + self.joinReprs(vm) + "]")));
        t.def2("__setitem__", ListMethods::setItem);
        t.action1("__delitem__", ListMethods::deleteItem);
        t.def0("__reversed__", ListMethods::reversed);
        t.def1("__iadd__", (vm, self, other) -> {
            self.extend(vm, other);
            return self;
        });
        t.def1("__imul__", (vm, self, times) -> {
            if (!Conversions.isIndex(times)) {
                return Py.NOT_IMPLEMENTED;
            }
            self.setItems(self.repeated(vm, vm.index(times)));
            return self;
        });
        t.action1("append", (vm, self, item) -> self.add(item)).shortcut(2, (result, self, item) -> {
            if (self.tag != Slot.REFERENCE || !(self.ref instanceof PyList list)) {
                return false;
            }
            list.add(item.get());
            result.setReference(Py.NONE);
            return true;
        });
        t.action1("extend", (vm, self, iterable) -> self.extend(vm, iterable));
        t.action0("clear", (vm, self) -> self.clear());
        t.action0("reverse", (vm, self) -> {
            vm.charge(self.size >> 4);
            self.reverse();
        });
        t.def0("copy", (vm, self) -> PyList.of(self.repeated(vm, 1)));
        t.def2("insert", (vm, self, index, item) -> {
            Number exact = vm.index(index);
            int position = Items.bound(vm, exact, self.size);
            vm.charge((self.size - position) >> 6);
            self.insert(position, item);
            return Py.NONE;
        });
        t.def0or1("pop", -1, (vm, self, index) -> pop(vm, self, vm.index(index)));
        t.action1("remove", (vm, self, item) -> {
            int index = self.indexOf(vm, item, 0, Integer.MAX_VALUE);
            if (index < 0) {
                throw Errors.value("list.remove(x): x not in list");
            }
            if (index < self.size) {
                pop(vm, self, index);
            }
        });
        t.def("sort(*, key=, reverse=)", (vm, self, a) -> {
            self.sort(vm, a.get(0), a.flag(1, false));
            return Py.NONE;
        });
    }

    private static Object pop(Vm vm, PyList self, Number index) {
        if (self.size == 0) {
            throw Errors.index("pop from empty list");
        }
        int position = Items.position(vm, index, self.size, "pop index out of range");
        vm.charge((self.size - position) >> 6);
        return self.removeAt(position);
    }

    private static Object reversed(Vm vm, PyList self) {
        int[] index = {self.size};
        return PyIterator.of(
                REVERSE_ITERATOR,
                unused -> {
                    index[0] = index[0] > self.size ? -1 : Math.max(-1, index[0] - 1);
                    return index[0] < 0 ? null : self.get(index[0]);
                },
                unused -> index[0] > self.size ? 0 : index[0]);
    }

    private static Object setItem(Vm vm, PyList self, Object key, Object value) {
        if (!(key instanceof PySlice slice)) {
            self.set(self.position(vm, key, " assignment"), value);
            return Py.NONE;
        }
        if (!Iteration.isIterable(value)) {
            throw Errors.type(
                    self.select(vm, slice).step() == 1
                            ? "can only assign an iterable"
                            : "must assign iterable to extended slice");
        }
        Object[] others = vm.toArray(value);
        PySlice.Indices range = self.select(vm, slice);
        if (range.step() == 1) {
            vm.charge((self.size - range.start()) >> 6);
            self.splice(range.start(), range.count(), others);
            return Py.NONE;
        }
        if (others.length != range.count()) {
            throw Errors.value("attempt to assign sequence of size " + others.length + " to extended slice of size "
                    + range.count());
        }
        for (int i = 0; i < others.length; i++) {
            self.set(range.at(i), others[i]);
        }
        return Py.NONE;
    }

    private static void deleteItem(Vm vm, PyList self, Object key) {
        if (!(key instanceof PySlice slice)) {
            pop(vm, self, self.position(vm, key, " assignment"));
            return;
        }
        PySlice.Indices range = self.select(vm, slice);
        if (range.count() == 0) {
            return;
        }
        int first = range.at(range.step() > 0 ? 0 : range.count() - 1);
        int last = range.at(range.step() > 0 ? range.count() - 1 : 0);
        vm.charge((self.size - first) >> 5);
        int kept = first;
        for (int i = first; i <= last; i++) {
            if ((i - first) % range.step() != 0) {
                self.set(kept++, self.get(i));
            }
        }
        self.splice(kept, range.count(), PyObject.NO_VALUES);
    }
}
