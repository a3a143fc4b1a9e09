package dev.pitelier.vm.object;

import java.math.BigInteger;

/** A slice. A part that was left out is None. */
public final class PySlice extends PyObject {
    public static final PyType TYPE = PyType.define("slice", PySlice::declare);

    public final Object start;
    public final Object stop;
    public final Object step;

    /** The positions that a slice selects in a sequence of some length. */
    public record Indices(int start, int stop, int step, int count) {
        /** The position of the selected item with this index. */
        public int at(int index) {
            return start + index * step;
        }
    }

    public PySlice(Object start, Object stop, Object step) {
        super(TYPE);
        this.start = start;
        this.stop = stop;
        this.step = step;
    }

    /** A slice bound as the nearest Java int. */
    public static int clamped(Vm vm, Object bound) {
        return Ints.clamp(exact(vm, bound));
    }

    public Indices indices(Vm vm, int length) {
        int by = step == Py.NONE ? 1 : clamped(vm, step);
        if (by == 0) {
            throw zeroStep();
        }
        int low = by < 0 ? -1 : 0;
        int high = length + low;
        int from = start == Py.NONE ? (by < 0 ? high : low) : within(clamped(vm, start), length, low);
        int to = stop == Py.NONE ? (by < 0 ? low : high) : within(clamped(vm, stop), length, low);
        int distance = by < 0 ? from - to : to - from;
        return new Indices(from, to, by, distance <= 0 ? 0 : (distance - 1) / Math.abs(by) + 1);
    }

    /** This slice with every {@code __index__} already called. */
    PySlice resolved(Vm vm) {
        return isPlain(start) && isPlain(stop) && isPlain(step)
                ? this
                : new PySlice(resolve(vm, start), resolve(vm, stop), resolve(vm, step));
    }

    /** Start, stop and step, for a length of any size. */
    BigInteger[] bounds(Vm vm, BigInteger length) {
        BigInteger by = step == Py.NONE ? BigInteger.ONE : Ints.toBig(exact(vm, step));
        if (by.signum() == 0) {
            throw zeroStep();
        }
        boolean backward = by.signum() < 0;
        BigInteger low = BigInteger.valueOf(backward ? -1 : 0);
        BigInteger high = length.add(low);
        BigInteger[] bounds = {backward ? high : low, backward ? low : high, by};
        for (int i = 0; i < 2; i++) {
            Object given = i == 0 ? start : stop;
            if (given != Py.NONE) {
                BigInteger bound = Ints.toBig(exact(vm, given));
                bounds[i] = bound.signum() < 0 ? bound.add(length).max(low) : bound.min(high);
            }
        }
        return bounds;
    }

    private static boolean isPlain(Object part) {
        return part == Py.NONE || part instanceof Integer;
    }

    private static Object resolve(Vm vm, Object part) {
        return part == Py.NONE ? part : exact(vm, part);
    }

    private static Number exact(Vm vm, Object bound) {
        if (!Conversions.isIndex(bound)) {
            throw Errors.type("slice indices must be integers or None or have an __index__ method");
        }
        return vm.index(bound);
    }

    private static int within(int bound, int length, int low) {
        return bound < 0 ? Math.max(bound + length, low) : Math.min(bound, length + low);
    }

    private static PyError zeroStep() {
        return Errors.value("slice step cannot be zero");
    }

    private PyTuple parts() {
        return PyTuple.of(start, stop, step);
    }

    private static void declare(TypeBuilder<PySlice> t) {
        t.sealed();
        t.constructor(
                "start, stop=, step=, /",
                (vm, type, a) ->
                        a.has(1) ? new PySlice(a.get(0), a.get(1), a.get(2)) : new PySlice(Py.NONE, a.get(0), Py.NONE));
        t.property("start", (vm, self) -> self.start);
        t.property("stop", (vm, self) -> self.stop);
        t.property("step", (vm, self) -> self.step);
        t.def1("indices", (vm, self, length) -> {
            BigInteger size = Ints.toBig(vm.index(length));
            if (size.signum() < 0) {
                throw Errors.value("length should not be negative");
            }
            BigInteger[] bounds = self.bounds(vm, size);
            return PyTuple.of(Ints.of(bounds[0]), Ints.of(bounds[1]), Ints.of(bounds[2]));
        });
        t.def0("__repr__", (vm, self) -> PyStr.of("slice" + vm.repr(self.parts())));
        t.def0("__hash__", (vm, self) -> Ints.of(vm.hash(self.parts())));
        t.def0("__reduce__", (vm, self) -> PyTuple.of(TYPE, self.parts()));
        t.comparisons((vm, self, comparison, other) -> other instanceof PySlice that
                ? vm.compare(comparison, self.parts(), that.parts())
                : Py.NOT_IMPLEMENTED);
    }
}
