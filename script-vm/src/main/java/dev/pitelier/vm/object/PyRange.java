package dev.pitelier.vm.object;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A range, of ints of any size. */
public final class PyRange extends PyObject {
    public static final PyType TYPE = PyType.define("range", PyRange::declare);

    private static final PyType LONG_ITERATOR = PyIterator.defineType("longrange_iterator");

    private final Number start;
    private final Number stop;
    private final Number step;

    private PyRange(Number start, Number stop, Number step) {
        super(TYPE);
        this.start = start;
        this.stop = stop;
        this.step = step;
    }

    /** {@code range(*args)}. */
    public static PyRange of(Vm vm, Object[] args) {
        if (args.length < 1 || args.length > 3) {
            throw Errors.type("range expected " + (args.length < 1 ? "at least 1 argument" : "at most 3 arguments")
                    + ", got " + args.length);
        }
        if (args.length == 1) {
            return new PyRange(0, vm.index(args[0]), 1);
        }
        PyRange range = new PyRange(
                vm.index(args[0]), vm.index(args[1]), args.length > 2 ? vm.index(args[2]) : Integer.valueOf(1));
        if (range.step.equals(0)) {
            throw Errors.value("range() arg 3 must not be zero");
        }
        return range;
    }

    public PyIterator iterator() {
        if (isSmall()) {
            return new RangeIterator(start.doubleValue(), step.doubleValue(), (double) smallLength());
        }
        BigInteger length = Ints.toBig(length());
        BigInteger[] index = {BigInteger.ZERO};
        return PyIterator.of(LONG_ITERATOR, vm -> {
            BigInteger current = index[0];
            index[0] = current.add(BigInteger.ONE);
            return current.compareTo(length) < 0 ? at(current) : null;
        });
    }

    Number length() {
        if (isSmall()) {
            return Ints.of(smallLength());
        }
        BigInteger distance = Ints.toBig(stop).subtract(Ints.toBig(start));
        return distance.signum() != Ints.sign(step)
                ? Ints.of(0)
                : Ints.of(distance.abs()
                        .subtract(BigInteger.ONE)
                        .divide(Ints.toBig(step).abs())
                        .add(BigInteger.ONE));
    }

    private boolean isSmall() {
        return !(start instanceof BigInteger || stop instanceof BigInteger || step instanceof BigInteger);
    }

    private long smallLength() {
        long by = step.longValue();
        long distance = by > 0 ? stop.longValue() - start.longValue() : start.longValue() - stop.longValue();
        return distance <= 0 ? 0 : by == 1 ? distance : (distance - 1) / Math.abs(by) + 1;
    }

    private Number at(BigInteger index) {
        return Ints.of(Ints.toBig(start).add(index.multiply(Ints.toBig(step))));
    }

    private Object getItem(Vm vm, Object key) {
        BigInteger length = Ints.toBig(length());
        if (key instanceof PySlice slice) {
            BigInteger[] bounds = slice.bounds(vm, length);
            return new PyRange(at(bounds[0]), at(bounds[1]), Ints.of(bounds[2].multiply(Ints.toBig(step))));
        }
        if (!Conversions.isIndex(key)) {
            throw Errors.type("range indices must be integers or slices, not " + Py.typeName(key));
        }
        BigInteger given = Ints.toBig(vm.index(key));
        BigInteger index = given.signum() < 0 ? given.add(length) : given;
        if (index.signum() < 0 || index.compareTo(length) >= 0) {
            throw Errors.index("range object index out of range");
        }
        return at(index);
    }

    private @Nullable Number indexOf(Vm vm, Object item) {
        if (Ints.isInt(item)) {
            BigInteger[] parts = Ints.toBig(item).subtract(Ints.toBig(start)).divideAndRemainder(Ints.toBig(step));
            return parts[1].signum() == 0 && parts[0].signum() >= 0 && parts[0].compareTo(Ints.toBig(length())) < 0
                    ? Ints.of(parts[0])
                    : null;
        }
        long index = 0;
        for (Object candidate : vm.each(this)) {
            if (vm.equal(candidate, item)) {
                return Ints.of(index);
            }
            index++;
        }
        return null;
    }

    /** What decides the items, for equality and hashing. */
    private PyTuple essence() {
        Number length = length();
        return PyTuple.of(length, length.equals(0) ? Py.NONE : start, Ints.clamp(length) < 2 ? Py.NONE : step);
    }

    private static void declare(TypeBuilder<PyRange> t) {
        t.sealed();
        t.rawConstructor((vm, type, args, keywords) -> {
            if (keywords.length > 0) {
                throw Errors.type("range() takes no keyword arguments");
            }
            return of(vm, args);
        });
        t.property("start", (vm, self) -> self.start);
        t.property("stop", (vm, self) -> self.stop);
        t.property("step", (vm, self) -> self.step);
        t.def0("__len__", (vm, self) -> self.length());
        t.def0("__bool__", (vm, self) -> !self.length().equals(0));
        t.def0("__iter__", (vm, self) -> self.iterator());
        t.def0("__reversed__", (vm, self) -> vm.iter(self.getItem(vm, new PySlice(Py.NONE, Py.NONE, -1))));
        t.def1("__getitem__", (vm, self, key) -> self.getItem(vm, key));
        t.def1("__contains__", (vm, self, item) -> self.indexOf(vm, item) != null);
        t.def1(
                "count",
                (vm, self, item) -> Ints.isInt(item)
                        ? (self.indexOf(vm, item) == null ? 0 : 1)
                        : vm.callMethod(vm.toList(self), "count", item));
        t.def1("index", (vm, self, item) -> {
            Number index = self.indexOf(vm, item);
            if (index == null) {
                throw Errors.value(vm.repr(item) + " is not in range");
            }
            return index;
        });
        t.def0("__hash__", (vm, self) -> Ints.of(vm.hash(self.essence())));
        t.def1(
                "__eq__",
                (vm, self, other) ->
                        other instanceof PyRange that ? vm.equal(self.essence(), that.essence()) : Py.NOT_IMPLEMENTED);
        t.def0("__reduce__", (vm, self) -> PyTuple.of(TYPE, PyTuple.of(self.start, self.stop, self.step)));
        t.def0(
                "__repr__",
                (vm, self) -> PyStr.of("range(" + vm.repr(self.start) + ", " + vm.repr(self.stop)
                        + (self.step.equals(1) ? "" : ", " + vm.repr(self.step)) + ")"));
    }
}
