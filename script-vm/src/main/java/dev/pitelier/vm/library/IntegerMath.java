package dev.pitelier.vm.library;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Vm;
import java.math.BigInteger;

/** The functions of {@code math} on integers. Their arithmetic goes through the VM, which holds it to the limits. */
final class IntegerMath {
    private IntegerMath() {}

    static void declare(ModuleBuilder m) {
        m.def("gcd(*integers)", (vm, a) -> {
            Object divisor = 0;
            for (Object item : a.rest()) {
                divisor = gcd(vm, divisor, vm.index(item));
            }
            return divisor;
        });
        m.def("lcm(*integers)", (vm, a) -> {
            Object multiple = 1;
            for (Object item : a.rest()) {
                Number next = vm.index(item);
                Object lacking = vm.truth(next) ? divide(vm, magnitude(next), gcd(vm, multiple, next)) : next;
                multiple = multiply(vm, multiple, lacking);
            }
            return multiple;
        });
        m.def1("isqrt", (vm, n) -> squareRoot(vm, natural(vm, n, "isqrt() argument must be nonnegative")));
        m.def1("factorial", IntegerMath::factorial);
        m.def("perm(n, k=, /)", (vm, a) -> a.given(1) ? select(vm, a.get(0), a.get(1), true) : factorial(vm, a.get(0)));
        m.def2("comb", (vm, n, k) -> select(vm, n, k, false));
    }

    private static Number natural(Vm vm, Object value, String complaint) {
        Number whole = vm.index(value);
        if (Ints.sign(whole) < 0) {
            throw Errors.value(complaint);
        }
        return whole;
    }

    private static Object magnitude(Object value) {
        return Ints.sign(value) < 0 ? Ints.of(Ints.toBig(value).negate()) : value;
    }

    private static Object multiply(Vm vm, Object a, Object b) {
        return vm.binary(BinaryOperator.MULTIPLY, a, b);
    }

    private static Object divide(Vm vm, Object a, Object b) {
        return vm.binary(BinaryOperator.FLOOR_DIVIDE, a, b);
    }

    private static Object gcd(Vm vm, Object first, Object second) {
        Object a = first;
        for (Object b = second; vm.truth(b); ) {
            Object rest = vm.binary(BinaryOperator.MODULO, a, b);
            a = b;
            b = rest;
        }
        return magnitude(a);
    }

    /** Newton's method, from above. */
    private static Object squareRoot(Vm vm, Number n) {
        if (n instanceof Integer small) {
            return (int) Math.sqrt(small);
        }
        Object root = Ints.of(BigInteger.ONE.shiftLeft((Ints.toBig(n).bitLength() + 1) / 2));
        while (true) {
            Object next = divide(vm, vm.binary(BinaryOperator.ADD, root, divide(vm, n, root)), 2);
            if (!vm.less(next, root)) {
                return root;
            }
            root = next;
        }
    }

    private static Object factorial(Vm vm, Object value) {
        Number n = natural(vm, value, "factorial() not defined for negative values");
        return falling(vm, n, count(n, "factorial() argument should not exceed "));
    }

    private static Object select(Vm vm, Object total, Object chosen, boolean ordered) {
        Number n = natural(vm, total, "n must be a non-negative integer");
        Number k = natural(vm, chosen, "k must be a non-negative integer");
        if (vm.less(n, k)) {
            return 0;
        }
        if (ordered) {
            return falling(vm, n, count(k, "k must not exceed "));
        }
        Object others = vm.binary(BinaryOperator.SUBTRACT, n, k);
        int fewer = count(vm.less(k, others) ? k : others, "min(n - k, k) must not exceed ");
        return divide(vm, falling(vm, n, fewer), falling(vm, fewer, fewer));
    }

    private static int count(Object factors, String complaint) {
        if (Ints.toBig(factors).bitLength() >= Long.SIZE) {
            throw Errors.overflow(complaint + Long.MAX_VALUE);
        }
        return Limits.checkSize(Ints.toLong(factors));
    }

    /** The product of {@code count} integers from {@code top} down, by halves, which keeps the factors of a size. */
    private static Object falling(Vm vm, Object top, int count) {
        vm.charge(1);
        if (count <= 1) {
            return count == 0 ? (Object) 1 : top;
        }
        Object middle = vm.binary(BinaryOperator.SUBTRACT, top, count / 2);
        return multiply(vm, falling(vm, top, count / 2), falling(vm, middle, count - count / 2));
    }
}
