package dev.pitelier.vm.object;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A type and an ordered set of attribute names, shared by all objects that gained those names in that order. Keys that
 * start with NUL are hidden: {@code __slots__} members, and the real dict of an object that has needed one.
 */
public final class Shape {
    static final String HIDDEN = "\0";
    static final String DICT = HIDDEN + "__dict__";

    // Objects used as hash tables would otherwise make shapes without end.
    private static final int MAX_SIZE = 128;
    private static final int MAX_BRANCHES = 64;

    /** Assigned once. It is not final only because the type of {@code type} is itself. */
    @SuppressWarnings("NullAway.Init")
    public PyType type;

    /** Where the real dict is, or -1 while the attributes are in the shape. */
    public final int dictIndex;

    /** Whether Python code made the type, which may therefore override any hook. */
    public final boolean isHeap;

    final int size;
    private final Map<String, Integer> indexes;
    private final Map<String, Shape> branches = new HashMap<>();

    Shape(boolean isHeap) {
        this.isHeap = isHeap;
        indexes = new LinkedHashMap<>();
        size = 0;
        dictIndex = -1;
    }

    private Shape(Shape parent, String key) {
        type = parent.type;
        isHeap = parent.isHeap;
        indexes = new LinkedHashMap<>(parent.indexes);
        indexes.put(key, parent.size);
        size = parent.size + 1;
        dictIndex = key.equals(DICT) ? parent.size : parent.dictIndex;
    }

    /** The index of a key, or -1. */
    public int indexOf(String key) {
        Integer index = size == 0 ? null : indexes.get(key);
        return index == null ? -1 : index;
    }

    /** This shape with one more key. */
    public Shape with(String key) {
        Shape next = branches.get(key);
        if (next == null) {
            next = new Shape(this, key);
            branches.put(key, next);
        }
        return next;
    }

    /** Whether a new attribute goes in the shape. Native types are shared between VMs, so their shapes never grow. */
    public boolean canGrow() {
        return type.isHeap() && dictIndex < 0 && size < MAX_SIZE && branches.size() < MAX_BRANCHES;
    }

    List<String> names() {
        return new ArrayList<>(indexes.keySet());
    }

    static boolean isHidden(String key) {
        return key.startsWith(HIDDEN);
    }
}
