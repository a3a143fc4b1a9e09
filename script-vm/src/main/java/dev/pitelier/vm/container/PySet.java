package dev.pitelier.vm.container;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A set or frozenset. Scripts print sets of small ints and expect CPython's order, so the table probes and grows as
 * CPython's does: runs of ten neighbours, then a jump that mixes in more of the hash.
 */
public final class PySet extends PyObject {
    public static final PyType TYPE = PyType.define("set", SetMethods::declareMutable);
    public static final PyType FROZEN_TYPE = PyType.define("frozenset", SetMethods::declareFrozen);

    private static final int SMALLEST_TABLE = 8;
    private static final int RUN = 9;
    private static final int MIX_SHIFT = 5;
    private static final int LARGE = 50_000;

    /** No value hashes to -1, so with a null key this marks a place whose item was removed. */
    private static final long REMOVED = -1;

    private @Nullable Object[] keys = new Object[SMALLEST_TABLE];
    private long[] hashes = new long[SMALLEST_TABLE];
    private int size;

    /** Places that hold an item or once did. */
    private int filled;

    private int popFrom;

    public PySet(PyType type) {
        super(type);
    }

    public int size() {
        return size;
    }

    public boolean contains(Vm vm, Object item) {
        Object key = asKey(vm, item);
        return find(vm, key, vm.hash(key)) >= 0;
    }

    public void add(Vm vm, Object item) {
        add(vm, item, vm.hash(item));
    }

    /** Removes an item, and says whether it was there. */
    public boolean remove(Vm vm, Object item) {
        Object key = asKey(vm, item);
        int place = find(vm, key, vm.hash(key));
        if (place >= 0) {
            removeAt(place);
        }
        return place >= 0;
    }

    /** A plain set with the same items in the same places, and so in the same order. */
    public PySet twin() {
        PySet twin = new PySet(TYPE);
        twin.keys = keys.clone();
        twin.hashes = hashes.clone();
        twin.size = size;
        twin.filled = filled;
        twin.popFrom = popFrom;
        return twin;
    }

    /** Trades contents with another set, in constant time. */
    public void exchange(PySet other) {
        @Nullable Object[] ownKeys = keys;
        keys = other.keys;
        other.keys = ownKeys;
        long[] ownHashes = hashes;
        hashes = other.hashes;
        other.hashes = ownHashes;
        int ownSize = size;
        size = other.size;
        other.size = ownSize;
        int ownFilled = filled;
        filled = other.filled;
        other.filled = ownFilled;
        int ownPopFrom = popFrom;
        popFrom = other.popFrom;
        other.popFrom = ownPopFrom;
    }

    public void addAll(Vm vm, Object iterable) {
        int coming = iterable instanceof PySet set
                ? set.size
                : PyType.of(iterable) == PyDict.TYPE ? ((PyDict) iterable).size() : 0;
        if (iterable != this && isCrowded((long) filled + coming)) {
            resize((size + coming) * 2);
        }
        if (!(iterable instanceof PySet other)) {
            Object iterator = vm.iter(iterable);
            for (Object item = vm.next(iterator); item != null; item = vm.next(iterator)) {
                add(vm, item);
            }
            return;
        }
        vm.charge(other.keys.length >> 2);
        if (filled == 0 && keys.length == other.keys.length && other.filled == other.size) {
            keys = other.keys.clone();
            hashes = other.hashes.clone();
            size = other.size;
            filled = size;
            return;
        }
        for (int i = other.next(0); i >= 0; i = other.next(i + 1)) {
            add(vm, other.keyAt(i), other.hashes[i]);
        }
    }

    /** The first place at or after an index that holds an item, or -1. */
    public int next(int from) {
        for (int i = from; i < keys.length; i++) {
            if (keys[i] != null) {
                return i;
            }
        }
        return -1;
    }

    public Object keyAt(int place) {
        return Objects.requireNonNull(keys[place]);
    }

    long hashAt(int place) {
        return hashes[place];
    }

    /** A plain set or frozenset, as this is, with nothing in it. */
    PySet emptyLike() {
        return new PySet(type().nativeBase());
    }

    /** Takes over the items of a set that is not used again. */
    void become(PySet other) {
        keys = other.keys;
        hashes = other.hashes;
        size = other.size;
        filled = other.filled;
    }

    Object pop() {
        if (size == 0) {
            throw Errors.of(Errors.KEY_ERROR, "pop from an empty set");
        }
        int place = next(popFrom & (keys.length - 1));
        place = place < 0 ? next(0) : place;
        Object item = keyAt(place);
        removeAt(place);
        popFrom = place + 1;
        return item;
    }

    /** Rebuilds the table if removals have left a quarter of it unusable. */
    void tidy() {
        if (filled - size > (keys.length - 1) / 4) {
            grow();
        }
    }

    /** A set is looked up as the frozenset that equals it. */
    private static Object asKey(Vm vm, Object item) {
        return item instanceof PySet set && set.type().lookup("__hash__") == Py.NONE ? vm.call(FROZEN_TYPE, set) : item;
    }

    private void removeAt(int place) {
        keys[place] = null;
        hashes[place] = REMOVED;
        size--;
    }

    private void add(Vm vm, Object key, long hash) {
        int place = ~find(vm, key, hash);
        if (place < 0) {
            return;
        }
        Limits.checkSize(size + 1L);
        boolean fresh = hashes[place] != REMOVED;
        keys[place] = key;
        hashes[place] = hash;
        size++;
        if (fresh && isCrowded(++filled)) {
            grow();
        }
    }

    private boolean isCrowded(long places) {
        return places * 5 >= (keys.length - 1) * 3L;
    }

    private void grow() {
        resize(size > LARGE ? size * 2 : size * 4);
    }

    /** The place of an equal item, or else the complement of the place where it belongs. */
    private int find(Vm vm, Object key, long hash) {
        @Nullable Object[] searched = keys;
        int mask = searched.length - 1;
        int start = (int) hash & mask;
        int reusable = -1;
        for (long mix = hash >>> MIX_SHIFT; ; mix >>>= MIX_SHIFT) {
            int last = start + RUN <= mask ? start + RUN : start;
            for (int place = start; place <= last; place++) {
                Object candidate = searched[place];
                if (candidate == null) {
                    if (hashes[place] != REMOVED) {
                        return ~(reusable >= 0 && searched[reusable] == null ? reusable : place);
                    }
                    reusable = place;
                } else if (hashes[place] == hash) {
                    boolean equal = vm.equal(candidate, key);
                    if (keys != searched || searched[place] != candidate) {
                        return findAgain(vm, key, hash);
                    }
                    if (equal) {
                        return place;
                    }
                    vm.charge(1);
                }
            }
            start = (start * 5 + 1 + (int) mix) & mask;
        }
    }

    /** Starts over, after an item's {@code __eq__} changed this set. */
    private int findAgain(Vm vm, Object key, long hash) {
        vm.enter();
        try {
            return find(vm, key, hash);
        } finally {
            vm.leave();
        }
    }

    private void resize(int moreThan) {
        int length = SMALLEST_TABLE;
        while (length <= moreThan) {
            length *= 2;
        }
        @Nullable Object[] newKeys = new Object[length];
        long[] newHashes = new long[length];
        for (int i = next(0); i >= 0; i = next(i + 1)) {
            int place = freePlace(newKeys, hashes[i]);
            newKeys[place] = keys[i];
            newHashes[place] = hashes[i];
        }
        keys = newKeys;
        hashes = newHashes;
        filled = size;
    }

    private static int freePlace(@Nullable Object[] table, long hash) {
        int mask = table.length - 1;
        int start = (int) hash & mask;
        for (long mix = hash >>> MIX_SHIFT; ; mix >>>= MIX_SHIFT) {
            int last = start + RUN <= mask ? start + RUN : start;
            for (int place = start; place <= last; place++) {
                if (table[place] == null) {
                    return place;
                }
            }
            start = (start * 5 + 1 + (int) mix) & mask;
        }
    }
}
