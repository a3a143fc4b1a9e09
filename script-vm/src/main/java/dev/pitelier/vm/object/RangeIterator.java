package dev.pitelier.vm.object;

import org.jspecify.annotations.Nullable;

/** Walks a range whose ints are exact as doubles. The interpreter's {@code for} does what {@link #next} does, in line. */
public final class RangeIterator extends PyIterator {
    private static final PyType TYPE = PyType.<RangeIterator>define("range_iterator", t -> {
        t.sealed();
        declareHooks(t);
        t.def0("__length_hint__", (vm, self) -> Ints.truncate(self.left));
    });

    public final double step;
    public double current;
    public double left;

    RangeIterator(double start, double step, double count) {
        super(TYPE);
        this.step = step;
        current = start;
        left = count;
    }

    @Override
    public @Nullable Object next(Vm vm) {
        if (left <= 0) {
            return null;
        }
        Object item = Slot.box(Slot.INT, current);
        current += step;
        left--;
        return item;
    }
}
