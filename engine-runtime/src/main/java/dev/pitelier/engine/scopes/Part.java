package dev.pitelier.engine.scopes;

import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.container.PySet;
import dev.pitelier.vm.object.Cell;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** A mutable object of a shared load, and what it held when loading ended. It keeps its identity as its contents change. */
abstract class Part {
    abstract boolean isUnchanged();

    /** What loading left in the object, for one {@link #exchange}. */
    abstract Object original();

    /** Puts contents into the object, and gives those that it had. */
    abstract Object exchange(Vm vm, Object contents);

    /** Numbers may be boxed anew at each read. */
    static boolean same(@Nullable Object first, @Nullable Object second) {
        return first == second || (first instanceof Number && first.equals(second));
    }

    /** Keys and values by turns. */
    static Object[] entries(PyDict dict) {
        Object[] entries = new Object[dict.size() * 2];
        int at = 0;
        for (int i = dict.next(0); i >= 0; i = dict.next(i + 1)) {
            entries[at++] = dict.keyAt(i);
            entries[at++] = dict.valueAt(i);
        }
        return entries;
    }

    static boolean holds(PyDict dict, Object[] entries) {
        int i = -1;
        for (int at = 0; at < entries.length; at += 2) {
            i = dict.next(i + 1);
            if (i < 0 || dict.keyAt(i) != entries[at] || !same(dict.valueAt(i), entries[at + 1])) {
                return false;
            }
        }
        return dict.size() * 2 == entries.length;
    }

    static final class OfList extends Part {
        private final PyList list;
        private final Object[] items;

        OfList(PyList list) {
            this.list = list;
            items = list.toArray();
        }

        @Override
        boolean isUnchanged() {
            boolean unchanged = list.size() == items.length;
            for (int i = 0; unchanged && i < items.length; i++) {
                unchanged = same(list.get(i), items[i]);
            }
            return unchanged;
        }

        @Override
        Object original() {
            return PyList.of(items.clone());
        }

        @Override
        Object exchange(Vm vm, Object contents) {
            list.exchange((PyList) contents);
            return contents;
        }
    }

    static final class OfDict extends Part {
        private final PyDict dict;
        private final PyDict copy;
        private final Object[] entries;

        OfDict(PyDict dict) {
            this.dict = dict;
            copy = dict.copy();
            entries = entries(dict);
        }

        @Override
        boolean isUnchanged() {
            return holds(dict, entries);
        }

        @Override
        Object original() {
            return copy.copy();
        }

        @Override
        Object exchange(Vm vm, Object contents) {
            dict.exchange((PyDict) contents);
            return contents;
        }
    }

    static final class OfSet extends Part {
        private final PySet set;
        private final PySet twin;

        OfSet(PySet set) {
            this.set = set;
            twin = set.twin();
        }

        @Override
        boolean isUnchanged() {
            boolean unchanged = set.size() == twin.size();
            for (int i = twin.next(0); unchanged && i >= 0; i = twin.next(i + 1)) {
                unchanged = set.next(i) == i && same(set.keyAt(i), twin.keyAt(i));
            }
            return unchanged;
        }

        @Override
        Object original() {
            return twin.twin();
        }

        @Override
        Object exchange(Vm vm, Object contents) {
            set.exchange((PySet) contents);
            return contents;
        }
    }

    /** A module's globals or a class's members. Code and caches point into these, so they change name by name. */
    static final class OfNames extends Part {
        private final PyDict names;
        private final @Nullable PyType type;
        private final Object[] entries;

        OfNames(PyDict names, @Nullable PyType type) {
            this.names = names;
            this.type = type;
            entries = entries(names);
        }

        @Override
        boolean isUnchanged() {
            return holds(names, entries);
        }

        @Override
        Object original() {
            return entries;
        }

        @Override
        Object exchange(Vm vm, Object contents) {
            Object[] old = entries(names);
            Object[] next = (Object[]) contents;
            int common = 0;
            while (common < old.length && common < next.length && isSameName(old[common], next[common])) {
                common += 2;
            }
            for (int at = common; at < old.length; at += 2) {
                set(vm, old[at], null);
            }
            for (int at = 0; at < next.length; at += 2) {
                if (at >= common || !same(old[at + 1], next[at + 1])) {
                    set(vm, next[at], next[at + 1]);
                }
            }
            return old;
        }

        private static boolean isSameName(Object first, Object second) {
            return first == second
                    || (first instanceof PyStr a
                            && second instanceof PyStr b
                            && a.value().equals(b.value()));
        }

        private void set(Vm vm, Object key, @Nullable Object value) {
            if (type != null && key instanceof PyStr name) {
                type.setMember(vm, name.value(), value);
            } else if (value == null) {
                names.remove(vm, key);
            } else {
                names.put(vm, key, value);
            }
        }
    }

    static final class OfVector extends Part {
        private final Vec2 vector;
        private final Vec2 copy;

        OfVector(Vec2 vector) {
            this.vector = vector;
            copy = new Vec2(vector.x(), vector.y());
        }

        @Override
        boolean isUnchanged() {
            return Double.compare(vector.x(), copy.x()) == 0 && Double.compare(vector.y(), copy.y()) == 0;
        }

        @Override
        Object original() {
            return copy;
        }

        @Override
        Object exchange(Vm vm, Object contents) {
            Vec2 old = new Vec2(vector.x(), vector.y());
            vector.set(((Vec2) contents).x(), ((Vec2) contents).y());
            return old;
        }
    }

    /** A variable of a closure. */
    static final class OfCell extends Part {
        private final Slot slot;
        private final Slot copy = new Slot();

        OfCell(Cell cell) {
            slot = cell.slot;
            copy.copy(slot);
        }

        @Override
        boolean isUnchanged() {
            return same(slot.getOrNull(), copy.getOrNull());
        }

        @Override
        Object original() {
            return copy;
        }

        @Override
        Object exchange(Vm vm, Object contents) {
            Slot old = new Slot();
            old.copy(slot);
            slot.copy((Slot) contents);
            return old;
        }
    }

    /** An instance's class, which a hot reload replaces. */
    static final class OfClass extends Part {
        private final PyObject instance;
        private final PyType type;

        OfClass(PyObject instance) {
            this.instance = instance;
            type = instance.type();
        }

        @Override
        boolean isUnchanged() {
            return instance.type() == type;
        }

        @Override
        Object original() {
            return type;
        }

        @Override
        Object exchange(Vm vm, Object contents) {
            PyType old = instance.type();
            instance.setType((PyType) contents);
            return old;
        }
    }
}
