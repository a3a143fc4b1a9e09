package dev.pitelier.vm.object;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A dict: entries in order of insertion, and an open-addressed table of their indexes. Its Python methods are in {@code
 * DictMethods}. Walk one with {@code for (int i = dict.next(0); i >= 0; i = dict.next(i + 1))}.
 */
public class PyDict extends PyObject {
    public static final PyType TYPE = PyType.<PyDict>define("dict", t -> CoreMembers.ALL.ofDict(t));

    private static final int[] NO_TABLE = {0};
    private static final int SMALLEST_TABLE = 8;
    private static final int REMOVED = -1;

    /** An entry's index plus one; 0 where there never was one, and {@link #REMOVED} where there no longer is. */
    private int[] table = NO_TABLE;

    private int[] hashes = NO_TABLE;
    private @Nullable Object[] keys = NO_VALUES;

    /** In a {@link Namespace} these are slots. */
    private Object[] values = NO_VALUES;

    private final boolean holdsSlots;

    /** The entries in use, removed ones included, lie from first up to end. */
    private int first;

    private int end;
    private int size;

    /** How many more insertions the table takes. */
    private int room;

    public PyDict() {
        this(TYPE);
    }

    public PyDict(PyType type) {
        super(type);
        holdsSlots = this instanceof Namespace;
    }

    public final int size() {
        return size;
    }

    /** The first entry at or after an index, or -1. */
    public final int next(int from) {
        for (int i = Math.max(from, first); i < end; i++) {
            if (keys[i] != null) {
                return i;
            }
        }
        return -1;
    }

    /** The last entry at or before an index, or -1. */
    public final int previous(int from) {
        for (int i = Math.min(from, end - 1); i >= first; i--) {
            if (keys[i] != null) {
                return i;
            }
        }
        return -1;
    }

    @SuppressWarnings("NullAway") // Only a removed entry has no key.
    public final Object keyAt(int entry) {
        return keys[entry];
    }

    public final Object valueAt(int entry) {
        Object value = values[entry];
        return holdsSlots && value instanceof Slot slot ? slot.get() : value;
    }

    /** The value for a str key, or null. This runs no hooks. */
    public final @Nullable Object get(String key) {
        int entry = find(key);
        return entry < 0 ? null : valueAt(entry);
    }

    public final @Nullable Object get(Vm vm, Object key) {
        int entry = find(vm, key, hash(vm, key));
        return entry < 0 ? null : valueAt(entry);
    }

    /** The value, or KeyError. */
    public final Object require(Vm vm, Object key) {
        Object value = get(vm, key);
        if (value == null) {
            throw Errors.key(key);
        }
        return value;
    }

    public final void put(String key, Object value) {
        int entry = find(key);
        if (entry < 0) {
            append(PyStr.of(key), spread(Hashes.ofText(key)), value);
        } else {
            replace(entry, value);
        }
    }

    public final void put(Vm vm, Object key, Object value) {
        put(vm, key, hash(vm, key), value);
    }

    /** Gives the value that the key then has. */
    public final Object putIfAbsent(Vm vm, Object key, Object value) {
        int hash = hash(vm, key);
        int entry = find(vm, key, hash);
        if (entry < 0) {
            append(key, hash, value);
        }
        return entry < 0 ? value : valueAt(entry);
    }

    /** Removes a key, and gives its value or null. */
    public final @Nullable Object remove(String key) {
        int entry = find(key);
        return entry < 0 ? null : removeAt(entry);
    }

    public final @Nullable Object remove(Vm vm, Object key) {
        int entry = find(vm, key, hash(vm, key));
        return entry < 0 ? null : removeAt(entry);
    }

    public final void clear() {
        for (int i = next(0); i >= 0; i = next(i + 1)) {
            release(i);
        }
        table = NO_TABLE;
        keys = NO_VALUES;
        values = NO_VALUES;
        first = 0;
        end = 0;
        size = 0;
        room = 0;
    }

    /** A plain dict with the same entries. */
    public final PyDict copy() {
        PyDict copy = new PyDict();
        copy.rebuild(size);
        for (int i = next(0); i >= 0; i = next(i + 1)) {
            copy.append(keyAt(i), hashes[i], valueAt(i));
        }
        return copy;
    }

    /** Trades contents with another dict, in constant time. Neither may be a {@link Namespace}. */
    public final void exchange(PyDict other) {
        int[] ownTable = table;
        table = other.table;
        other.table = ownTable;
        int[] ownHashes = hashes;
        hashes = other.hashes;
        other.hashes = ownHashes;
        @Nullable Object[] ownKeys = keys;
        keys = other.keys;
        other.keys = ownKeys;
        Object[] ownValues = values;
        values = other.values;
        other.values = ownValues;
        int ownFirst = first;
        first = other.first;
        other.first = ownFirst;
        int ownEnd = end;
        end = other.end;
        other.end = ownEnd;
        int ownSize = size;
        size = other.size;
        other.size = ownSize;
        int ownRoom = room;
        room = other.room;
        other.room = ownRoom;
    }

    /** The keys that are strs, in order. */
    public final List<String> stringKeys() {
        List<String> names = new ArrayList<>();
        for (int i = next(0); i >= 0; i = next(i + 1)) {
            if (keys[i] instanceof PyStr name) {
                names.add(name.value());
            }
        }
        return names;
    }

    /** Adds the entries of a mapping, or returns false for something that has no {@code keys}. */
    public final boolean putAll(Vm vm, Object mapping) {
        if (mapping instanceof PyDict other && other.type().lookup("__iter__") == TYPE.lookup("__iter__")) {
            vm.charge(other.size);
            for (int i = other.next(0); i >= 0; i = other.next(i + 1)) {
                put(vm, other.keyAt(i), other.hashes[i], other.valueAt(i));
            }
            return true;
        }
        Object listKeys = vm.findAttr(mapping, "keys");
        if (listKeys != null) {
            for (Object key : vm.toArray(vm.call(listKeys))) {
                put(vm, key, vm.getItem(mapping, key));
            }
        }
        return listKeys != null;
    }

    /** What to keep in a new entry. */
    Object stored(Object key, Object value) {
        return value;
    }

    /** Removes the newest entry, which must exist, and gives it as a pair. */
    public final PyTuple popLast() {
        int last = previous(end);
        PyTuple pair = PyTuple.of(keyAt(last), removeAt(last));
        end = last;
        first = Math.min(first, end);
        return pair;
    }

    private Object removeAt(int entry) {
        Object value = valueAt(entry);
        int mask = table.length - 1;
        int position = hashes[entry] & mask;
        for (int step = 1; table[position] != entry + 1; step++) {
            position = (position + step) & mask;
        }
        table[position] = REMOVED;
        release(entry);
        size--;
        // This, and the same for the other end in popLast, keeps a dict that is used as a queue or a stack linear.
        while (first < end && keys[first] == null) {
            first++;
        }
        return value;
    }

    private void release(int entry) {
        if (values[entry] instanceof Slot slot) {
            slot.clear();
        }
        keys[entry] = null;
        values[entry] = Py.NONE;
    }

    private void put(Vm vm, Object key, int hash, Object value) {
        int entry = find(vm, key, hash);
        if (entry < 0) {
            append(key, hash, value);
        } else {
            replace(entry, value);
        }
    }

    private void replace(int entry, Object value) {
        if (holdsSlots && values[entry] instanceof Slot slot) {
            slot.set(value);
        } else {
            values[entry] = value;
        }
    }

    private static int hash(Vm vm, Object key) {
        if (key instanceof PyStr text && !text.shape.isHeap) {
            return spread(text.hash());
        }
        return spread(
                key instanceof PyTuple tuple && !tuple.shape.isHeap ? Hashes.ofTuple(vm, tuple) : Hashes.of(vm, key));
    }

    /** Keeps neighbouring ints in neighbouring places, yet lets the high bits count. */
    private static int spread(long hash) {
        int folded = (int) hash + (int) (hash >> 32) * 0x9e3779b9;
        return folded + (folded >>> 8) * 0x85ebca6b + (folded >>> 20) * 0x27d4eb2f;
    }

    private int find(String key) {
        int hash = spread(Hashes.ofText(key));
        int mask = table.length - 1;
        for (int position = hash & mask, step = 1; table[position] != 0; position = (position + step++) & mask) {
            int entry = table[position] - 1;
            if (entry >= 0
                    && hashes[entry] == hash
                    && keys[entry] instanceof PyStr text
                    && text.value().equals(key)) {
                return entry;
            }
        }
        return -1;
    }

    private int find(Vm vm, Object key, int hash) {
        int[] searched = table;
        int position = hash & (searched.length - 1);
        int step = 1;
        while (searched[position] != 0) {
            int entry = searched[position] - 1;
            if (entry >= 0 && hashes[entry] == hash) {
                Object candidate = keyAt(entry);
                if (candidate == key) {
                    return entry;
                }
                if (Comparisons.isPlainlyEqual(candidate, key)) {
                    return entry;
                }
                boolean equal = vm.equal(candidate, key);
                if (table != searched || keys[entry] != candidate) {
                    // The key's __eq__ changed this dict.
                    searched = table;
                    position = hash & (searched.length - 1);
                    step = 1;
                    continue;
                }
                if (equal) {
                    return entry;
                }
                vm.charge(1);
            }
            position = (position + step++) & (searched.length - 1);
        }
        return -1;
    }

    private void append(Object key, int hash, Object value) {
        if (room == 0) {
            rebuild(Limits.checkSize(size + 1L) + (size >> 1));
        }
        link(key, hash, stored(key, value));
    }

    private void link(Object key, int hash, Object value) {
        int mask = table.length - 1;
        int position = hash & mask;
        for (int step = 1; table[position] > 0; step++) {
            position = (position + step) & mask;
        }
        hashes[end] = hash;
        keys[end] = key;
        values[end] = value;
        table[position] = ++end;
        size++;
        room--;
    }

    private void rebuild(int needed) {
        int length = SMALLEST_TABLE;
        while (length / 8 * 5 < needed) {
            length *= 2;
        }
        int[] oldHashes = hashes;
        @Nullable Object[] oldKeys = keys;
        Object[] oldValues = values;
        int oldEnd = end;
        int capacity = length / 8 * 5;
        int[] newTable = new int[length];
        int[] newHashes = new int[capacity];
        Object[] newKeys = new Object[capacity];
        values = new Object[capacity];
        keys = newKeys;
        hashes = newHashes;
        table = newTable;
        room = capacity;
        first = 0;
        end = 0;
        size = 0;
        for (int i = 0; i < oldEnd; i++) {
            Object key = oldKeys[i];
            if (key != null) {
                link(key, oldHashes[i], oldValues[i]);
            }
        }
    }
}
