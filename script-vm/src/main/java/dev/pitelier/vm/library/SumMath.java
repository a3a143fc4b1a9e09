package dev.pitelier.vm.library;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.numeric.Binary64;
import dev.pitelier.vm.numeric.PortableMath;
import dev.pitelier.vm.numeric.SpecialFunctions;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.Vm;
import java.math.BigInteger;

/** The functions of {@code math} on many numbers at once. */
final class SumMath {
    private SumMath() {}

    static void declare(ModuleBuilder m) {
        m.def1("fsum", SumMath::exactSum);
        m.def2("sumprod", SumMath::sumOfProducts);
        m.def("prod(iterable, /, *, start=)", (vm, a) -> {
            Object product = a.get(1, 1);
            for (Object item : vm.each(a.get(0))) {
                product = vm.binary(BinaryOperator.MULTIPLY, product, item);
            }
            return product;
        });
        MathModule.withShortcut(
                m.def("hypot(*coordinates)", (vm, a) -> length(floats(vm, a.rest()))), PortableMath::hypot);
        m.def2("dist", (vm, p, q) -> {
            double[] from = floats(vm, vm.toArray(p));
            double[] to = floats(vm, vm.toArray(q));
            if (from.length != to.length) {
                throw Errors.value("both points must have the same number of dimensions");
            }
            for (int i = 0; i < from.length; i++) {
                from[i] -= to[i];
            }
            return length(from);
        });
    }

    private static double length(double[] vector) {
        return vector.length == 2 ? PortableMath.hypot(vector[0], vector[1]) : PortableMath.norm(vector);
    }

    private static double[] floats(Vm vm, Object[] items) {
        vm.charge(items.length);
        double[] floats = new double[items.length];
        for (int i = 0; i < items.length; i++) {
            floats[i] = vm.toDouble(items[i]);
        }
        return floats;
    }

    /** Adds in an integer, whose unit is the smallest seen, and rounds once. */
    private static double exactSum(Vm vm, Object iterable) {
        BigInteger total = BigInteger.ZERO;
        int unit = 0;
        double special = 0;
        double infinities = 0;
        for (Object item : vm.each(iterable)) {
            double x = vm.toDouble(item);
            if (!Double.isFinite(x)) {
                special += x;
                infinities += Double.isNaN(x) ? 0 : x;
            } else if (x != 0) {
                int finer = Math.min(unit, Binary64.unitExponent(x));
                BigInteger term = BigInteger.valueOf(x < 0 ? -Binary64.significand(x) : Binary64.significand(x));
                total = total.shiftLeft(unit - finer).add(term.shiftLeft(Binary64.unitExponent(x) - finer));
                unit = finer;
                if (total.bitLength() + unit > Double.MAX_EXPONENT && Double.isInfinite(value(total, unit))) {
                    throw Errors.overflow("intermediate overflow in fsum");
                }
            }
        }
        if (Double.isNaN(infinities)) {
            throw Errors.value("-inf + inf in fsum");
        }
        return special == 0 ? value(total, unit) : special;
    }

    private static double value(BigInteger total, int unit) {
        return Binary64.ratio(total, BigInteger.ONE.shiftLeft(-unit));
    }

    private static Object sumOfProducts(Vm vm, Object p, Object q) {
        Object[] left = vm.toArray(p);
        Object[] right = vm.toArray(q);
        if (left.length != right.length) {
            throw Errors.value("Inputs are not the same length");
        }
        Object total = 0;
        boolean plain = true;
        for (int i = 0; i < left.length; i++) {
            vm.charge(1);
            total = vm.binary(BinaryOperator.ADD, total, vm.binary(BinaryOperator.MULTIPLY, left[i], right[i]));
            plain &= !(left[i] instanceof PyObject || right[i] instanceof PyObject);
        }
        if (plain && total instanceof Double rough && Double.isFinite(rough)) {
            double precise = SpecialFunctions.dot(floats(vm, left), floats(vm, right));
            return Double.isFinite(precise) ? precise : rough;
        }
        return total;
    }
}
