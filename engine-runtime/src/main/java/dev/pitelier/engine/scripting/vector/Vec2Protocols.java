package dev.pitelier.engine.scripting.vector;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.object.Items;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import java.util.List;

/** How a vector is made, indexed, compared, printed and used in arithmetic. */
final class Vec2Protocols {
    /** Halves that differ by less than this are equal, as in Pite. */
    private static final double TOLERANCE = 1e-6;

    private static final String OUT_OF_RANGE = "Vec2 index out of range";

    private Vec2Protocols() {}

    static void declare(TypeBuilder<Vec2> t) {
        t.allocator(Vec2::new);
        t.def("__init__(x=, y=)", (vm, self, a) -> {
            if (!a.has(1) && Vec2.isPair(a.get(0))) {
                self.set(Vec2.xOf(a.get(0)), Vec2.yOf(a.get(0)));
            } else {
                self.set(a.number(0, 0), a.number(1, 0));
            }
            return Py.NONE;
        });
        Half.declare(t, "x", true);
        Half.declare(t, "y", false);
        t.constant("__match_args__", PyTuple.of(PyStr.of("x"), PyStr.of("y")));
        t.def0("__repr__", (vm, self) -> PyStr.of("Vec2(" + text(vm, self.x()) + ", " + text(vm, self.y()) + ")"));
        t.def1("__eq__", (vm, self, other) -> Vec2.isPair(other) ? near(self, other) : Py.NOT_IMPLEMENTED);
        t.def0("__copy__", (vm, self) -> new Vec2(self.x(), self.y()));
        t.def1("__deepcopy__", (vm, self, memo) -> new Vec2(self.x(), self.y()));
        declareSequence(t);
        declareArithmetic(t);
        Vec2Methods.declare(t);
    }

    private static void declareSequence(TypeBuilder<Vec2> t) {
        t.def0("__len__", (vm, self) -> 2);
        t.def0("__iter__", (vm, self) -> vm.iter(PyTuple.of(self.x(), self.y())));
        t.def1("__getitem__", (vm, self, i) -> Items.position(vm, i, 2, OUT_OF_RANGE) == 0 ? self.x() : self.y());
        t.def2("__setitem__", (vm, self, i, value) -> {
            boolean first = Items.position(vm, i, 2, OUT_OF_RANGE) == 0;
            double number = vm.toDouble(value);
            self.set(first ? number : self.x(), first ? self.y() : number);
            return Py.NONE;
        });
    }

    private static void declareArithmetic(TypeBuilder<Vec2> t) {
        for (BinaryOperator operator :
                List.of(BinaryOperator.ADD, BinaryOperator.SUBTRACT, BinaryOperator.MULTIPLY, BinaryOperator.DIVIDE)) {
            t.def1(operator.hook, (vm, self, other) -> apply(operator, self, other, false));
            t.def1(operator.inPlaceHook, (vm, self, other) -> apply(operator, self, other, true));
            t.def1(operator.reflectedHook, (vm, self, other) -> {
                Vec2 left = Vec2.from(other);
                if (left != null) {
                    return apply(operator, left, self, false);
                }
                return operator == BinaryOperator.MULTIPLY ? apply(operator, self, other, false) : Py.NOT_IMPLEMENTED;
            });
        }
        // Subtracting from zero never gives -0.0, which would print and turn angles oddly.
        t.def0("__neg__", (vm, self) -> new Vec2(0 - self.x(), 0 - self.y()));
        t.def0("__pos__", (vm, self) -> new Vec2(self.x(), self.y()));
    }

    private static Object apply(BinaryOperator operator, Vec2 self, Object other, boolean inPlace) {
        Object result = null;
        if (Vec2.isNumber(other)) {
            result = self.scaled(operator, Vec2.numberOf(other), inPlace);
        } else if (Vec2.isPair(other)) {
            result = self.combined(operator, Vec2.xOf(other), Vec2.yOf(other), inPlace);
        }
        return result == null ? Py.NOT_IMPLEMENTED : result;
    }

    private static Object near(Vec2 self, Object other) {
        return Math.abs(self.x() - Vec2.xOf(other)) < TOLERANCE && Math.abs(self.y() - Vec2.yOf(other)) < TOLERANCE;
    }

    private static String text(Vm vm, double half) {
        String text = vm.repr(half + 0.0);
        return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }
}
