package dev.pitelier.headless.gametest;

import dev.pitelier.engine.scripting.vector.Vec2;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PySequence;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import java.util.stream.IntStream;

/** {@code pite_test.approx}: equal to whatever is near enough. */
final class Approx extends PyObject {
    private static final PyType TYPE = PyType.<Approx>define("pite_test.approx", t -> {
        t.sealed();
        t.def1("__eq__", (vm, self, other) -> self.isNear(vm, self.expected, other));
        t.def0("__repr__", (vm, self) -> PyStr.of(vm.repr(self.expected) + " ± " + vm.repr(self.tolerance)));
    });

    private final Object expected;
    private final double tolerance;

    Approx(Object expected, double tolerance) {
        super(TYPE);
        this.expected = expected;
        this.tolerance = tolerance;
    }

    private boolean isNear(Vm vm, Object wanted, Object actual) {
        if (Vec2.isNumber(wanted) || !isSeveral(actual)) {
            return Vec2.isNumber(wanted)
                    && Vec2.isNumber(actual)
                    && Math.abs(Vec2.numberOf(wanted) - Vec2.numberOf(actual)) <= tolerance;
        }
        Object[] first = vm.toArray(wanted);
        Object[] second = vm.toArray(actual);
        return first.length == second.length
                && IntStream.range(0, first.length)
                        .allMatch(i -> Vec2.isNumber(first[i]) && isNear(vm, first[i], second[i]));
    }

    private static boolean isSeveral(Object value) {
        return value instanceof Vec2 || value instanceof PySequence;
    }
}
