package dev.pitelier.vm.builtins;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.bytecode.Comparison;
import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Hooks;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Operators;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.PyByteArray;
import dev.pitelier.vm.text.PyBytes;

/** The built-in functions on numbers, and those that reduce an iterable to one value. */
final class NumberBuiltins {
    private NumberBuiltins() {}

    static void declare(ModuleBuilder m) {
        m.def1("abs", (vm, x) -> Operators.unary(vm, "__abs__", "abs()", x)).shortcut(1, (result, x, y) -> {
            if (x.tag > Slot.FLOAT) {
                return false;
            }
            result.number = x.number <= 0 ? 0 - x.number : x.number;
            result.tag = x.tag;
            return true;
        });
        m.def2("divmod", (vm, x, y) -> vm.binary(BinaryOperator.DIVMOD, x, y));
        m.def("pow(base, exp, mod=)", NumberBuiltins::power);
        m.def("round(number, ndigits=)", (vm, a) -> {
            Object rounded = a.given(1)
                    ? Hooks.tryCall(vm, a.get(0), "__round__", a.get(1))
                    : Hooks.tryCall(vm, a.get(0), "__round__");
            if (rounded == null) {
                throw Errors.type("type " + Py.typeName(a.get(0)) + " doesn't define __round__ method");
            }
            return rounded;
        });
        m.def("sum(iterable, /, start=)", (vm, a) -> sum(vm, a.get(0), a.get(1, 0)));
        declareExtreme(m, "min", Comparison.LESS);
        declareExtreme(m, "max", Comparison.GREATER);
        m.def1("any", (vm, iterable) -> has(vm, iterable, true));
        m.def1("all", (vm, iterable) -> !has(vm, iterable, false));
    }

    private static Object power(Vm vm, Args a) {
        if (!a.given(2)) {
            return vm.binary(BinaryOperator.POWER, a.get(0), a.get(1));
        }
        if (a.get(0) instanceof Number && a.get(1) instanceof Double) {
            throw Errors.type("pow() 3rd argument not allowed unless all arguments are integers");
        }
        Object result = Hooks.tryCall(vm, a.get(0), "__pow__", a.get(1), a.get(2));
        if (result == null || result == Py.NOT_IMPLEMENTED) {
            throw Errors.type("unsupported operand type(s) for ** or pow(): '" + Py.typeName(a.get(0)) + "', '"
                    + Py.typeName(a.get(1)) + "', '" + Py.typeName(a.get(2)) + "'");
        }
        return result;
    }

    private static boolean has(Vm vm, Object iterable, boolean truth) {
        Object iterator = vm.iter(iterable);
        for (Object item = vm.next(iterator); item != null; item = vm.next(iterator)) {
            if (vm.truth(item) == truth) {
                return true;
            }
        }
        return false;
    }

    /** Ints and then floats are added unboxed, the floats with Neumaier's correction as Python 3.12 does. */
    private static Object sum(Vm vm, Object iterable, Object start) {
        Object iterator = vm.iter(iterable);
        if (start instanceof PyStr || PyBytes.TYPE.isInstance(start) || PyByteArray.TYPE.isInstance(start)) {
            throw Errors.type(
                    start instanceof PyStr
                            ? "sum() can't sum strings [use ''.join(seq) instead]"
                            : "sum() can't sum " + PyType.of(start).nativeBase().name()
                                    + " [use b''.join(seq) instead]");
        }
        Object total = start;
        Object item = vm.next(iterator);
        if (total instanceof Integer first) {
            long whole = first;
            for (;
                    item instanceof Integer small && whole < Long.MAX_VALUE / 2 && whole > Long.MIN_VALUE / 2;
                    item = vm.next(iterator)) {
                whole += small;
            }
            total = Ints.of(whole);
        }
        for (; item != null && !(total instanceof Double); item = vm.next(iterator)) {
            total = vm.binary(BinaryOperator.ADD, total, item);
        }
        if (total instanceof Double first) {
            double real = first;
            double lost = 0;
            for (;
                    item instanceof Double
                            || item instanceof Integer
                            || item instanceof Long
                            || item instanceof Boolean;
                    item = vm.next(iterator)) {
                double x = vm.toDouble(item);
                double next = real + x;
                if (item instanceof Double) {
                    lost += roundingError(real, x, next);
                }
                real = next;
            }
            total = lost != 0 && Double.isFinite(lost) ? real + lost : real;
        }
        for (; item != null; item = vm.next(iterator)) {
            total = vm.binary(BinaryOperator.ADD, total, item);
        }
        return total;
    }

    private static double roundingError(double a, double b, double sum) {
        return Math.abs(a) >= Math.abs(b) ? (a - sum) + b : (b - sum) + a;
    }

    private static void declareExtreme(ModuleBuilder m, String name, Comparison better) {
        boolean least = better == Comparison.LESS;
        m.def(name + "(*values, key=, default=)", (vm, a) -> extreme(vm, name, better, a))
                .shortcut(2, (result, x, y) -> {
                    if ((x.tag | y.tag) > Slot.FLOAT) {
                        return false;
                    }
                    result.copy((least ? y.number < x.number : y.number > x.number) ? y : x);
                    return true;
                });
    }

    private static Object extreme(Vm vm, String name, Comparison better, Args a) {
        Object[] values = a.rest();
        if (values.length == 0) {
            throw Errors.type(name + " expected at least 1 argument, got 0");
        }
        if (values.length > 1 && a.has(1)) {
            throw Errors.type("Cannot specify a default for " + name + "() with multiple positional arguments");
        }
        Object best = a.find(1);
        Object bestKey = null;
        Object iterator = vm.iter(values.length > 1 ? PyTuple.of(values) : values[0]);
        for (Object item = vm.next(iterator); item != null; item = vm.next(iterator)) {
            Object key = a.given(0) ? vm.call(a.get(0), item) : item;
            if (bestKey == null || vm.truth(vm.compare(better, key, bestKey))) {
                best = item;
                bestKey = key;
            }
        }
        if (best == null) {
            throw Errors.value(name + "() iterable argument is empty");
        }
        return best;
    }
}
