package dev.pitelier.vm.object;

import java.util.HashMap;
import java.util.Map;

/** A module's globals: a dict in which each name has one slot for good, so that code can hold on to the slot. */
public final class Namespace extends PyDict {
    private final Map<String, Slot> slots = new HashMap<>();

    /** The slot for a name. It is unbound while the dict lacks the name, and only {@code put} may bind it. */
    public Slot slot(String name) {
        Slot slot = slots.get(name);
        if (slot == null) {
            slot = new Slot();
            slots.put(name, slot);
        }
        return slot;
    }

    @Override
    Object stored(Object key, Object value) {
        if (!(key instanceof PyStr name) || slot(name.value()).tag != Slot.UNBOUND) {
            return value;
        }
        Slot slot = slot(name.value());
        slot.set(value);
        return slot;
    }
}
