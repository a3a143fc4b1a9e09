package dev.pitelier.vm.library;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.numeric.Binary64;
import dev.pitelier.vm.numeric.PortableMath;
import dev.pitelier.vm.numeric.SpecialFunctions;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Hooks;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyNumber;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.Vm;
import java.math.BigInteger;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** {@code math}: here its functions of floats, which give the same bits on every platform. */
final class MathModule {
    private static final double NEAR_ENOUGH = 1e-9;

    /** Units of the budget for a function that sums a long series. */
    private static final int SERIES_COST = 20;

    private MathModule() {}

    static void declare(ModuleBuilder m) {
        m.constant("pi", Math.PI);
        m.constant("tau", 2 * Math.PI);
        m.constant("e", Math.E);
        m.constant("inf", Double.POSITIVE_INFINITY);
        m.constant("nan", Double.NaN);
        declareElementary(m);
        declareSpecial(m);
        declareParts(m);
        IntegerMath.declare(m);
        SumMath.declare(m);
    }

    private static PyError domainError() {
        return Errors.value("math domain error");
    }

    private static PyError rangeError() {
        return Errors.overflow("math range error");
    }

    private static void declareElementary(ModuleBuilder m) {
        bounded(m, "sqrt", Math::sqrt);
        bounded(m, "cbrt", PortableMath::cbrt);
        bounded(m, "sin", PortableMath::sin);
        bounded(m, "cos", PortableMath::cos);
        bounded(m, "tan", PortableMath::tan);
        bounded(m, "asin", PortableMath::asin);
        bounded(m, "acos", PortableMath::acos);
        bounded(m, "atan", PortableMath::atan);
        bounded(m, "log1p", PortableMath::log1p);
        growing(m, "exp", PortableMath::exp);
        growing(m, "expm1", PortableMath::expm1);
        growing(m, "exp2", x -> PortableMath.pow(2, x));
        m.floatFunction("fabs", Math::abs);
        m.floatFunction("degrees", PortableMath::toDegrees);
        m.floatFunction("radians", PortableMath::toRadians);
        ofTwo(m, "atan2", PortableMath::atan2);
        ofTwo(m, "pow", MathModule::power);
        m.def1("log2", (vm, x) -> logarithm(vm, x, PortableMath::log2));
        m.def1("log10", (vm, x) -> logarithm(vm, x, PortableMath::log10));
        m.def("log(x, base=, /)", (vm, a) -> {
            double natural = logarithm(vm, a.get(0), PortableMath::log);
            return a.has(1)
                    ? vm.binary(BinaryOperator.DIVIDE, natural, logarithm(vm, a.get(1), PortableMath::log))
                    : natural;
        });
    }

    private static void declareSpecial(ModuleBuilder m) {
        growing(m, "sinh", SpecialFunctions::sinh);
        growing(m, "cosh", SpecialFunctions::cosh);
        bounded(m, "tanh", SpecialFunctions::tanh);
        bounded(m, "asinh", SpecialFunctions::asinh);
        bounded(m, "acosh", SpecialFunctions::acosh);
        bounded(m, "atanh", SpecialFunctions::atanh);
        slow(m, "erf", SpecialFunctions::erf);
        slow(m, "erfc", SpecialFunctions::erfc);
        slow(m, "gamma", x -> isPole(x) ? Double.NaN : Double.isFinite(x) ? SpecialFunctions.gamma(x) : x);
        slow(
                m,
                "lgamma",
                x -> !Double.isFinite(x) ? Math.abs(x) : isPole(x) ? Double.NaN : SpecialFunctions.logGamma(x));
    }

    private static void declareParts(ModuleBuilder m) {
        rounding(m, "floor", Math::floor);
        rounding(m, "ceil", Math::ceil);
        rounding(m, "trunc", PortableMath::trunc);
        ofTwo(m, "copysign", PortableMath::copySign);
        ofTwo(m, "fmod", (x, y) -> defined(PortableMath.fmod(x, y), x, y));
        ofTwo(m, "remainder", (x, y) -> defined(remainder(x, y), x, y));
        m.def1("isnan", (vm, x) -> Double.isNaN(vm.toDouble(x)));
        m.def1("isinf", (vm, x) -> Double.isInfinite(vm.toDouble(x)));
        m.def1("isfinite", (vm, x) -> Double.isFinite(vm.toDouble(x)));
        m.def(
                "isclose(a, b, *, rel_tol=, abs_tol=)",
                (vm, a) -> isClose(a.number(0), a.number(1), a.number(2, NEAR_ENOUGH), a.number(3, 0)));
        m.def1("modf", (vm, value) -> {
            double x = vm.toDouble(value);
            double whole = PortableMath.trunc(x);
            return PyTuple.of(PortableMath.copySign(Double.isInfinite(x) ? 0 : x - whole, x), whole);
        });
        m.def1("frexp", (vm, value) -> {
            double x = vm.toDouble(value);
            int exponent = x == 0 || !Double.isFinite(x) ? 0 : Binary64.exponent(x) + 1;
            return PyTuple.of(Binary64.scale(x, -exponent), exponent);
        });
        m.def2("ldexp", (vm, value, exponent) -> scale(vm, vm.toDouble(value), exponent));
        m.floatFunction("ulp", x -> Double.isFinite(x) ? Binary64.scale(1, Binary64.unitExponent(x)) : Math.abs(x));
        m.def(
                "nextafter(x, y, /, *, steps=)",
                (vm, a) -> towards(
                        a.number(0), a.number(1), a.given(2) ? Ints.toBig(vm.index(a.get(2))) : BigInteger.ONE));
    }

    /** A function for which an infinite result means a pole. */
    private static void bounded(ModuleBuilder m, String name, DoubleUnaryOperator function) {
        m.floatFunction(name, x -> checked(function.applyAsDouble(x), x, x, false));
    }

    /** A function for which an infinite result means overflow. */
    private static void growing(ModuleBuilder m, String name, DoubleUnaryOperator function) {
        m.floatFunction(name, x -> checked(function.applyAsDouble(x), x, x, true));
    }

    private static void slow(ModuleBuilder m, String name, DoubleUnaryOperator function) {
        growing(m, name, x -> {
            m.vm.charge(SERIES_COST);
            return function.applyAsDouble(x);
        });
    }

    private static void ofTwo(ModuleBuilder m, String name, DoubleBinaryOperator function) {
        NativeFunction declared = m.def2(name, (vm, x, y) -> function.applyAsDouble(vm.toDouble(x), vm.toDouble(y)));
        withShortcut(declared, function);
    }

    /** Answers calls with two numbers straight from registers. */
    static void withShortcut(NativeFunction declared, DoubleBinaryOperator function) {
        declared.shortcut(2, (result, x, y) -> {
            if ((x.tag | y.tag) > Slot.FLOAT) {
                return false;
            }
            result.setFloat(function.applyAsDouble(x.number, y.number));
            return true;
        });
    }

    private static void rounding(ModuleBuilder m, String name, DoubleUnaryOperator function) {
        String hook = "__" + name + "__";
        NativeFunction declared = m.def1(name, (vm, x) -> {
            Object result = Hooks.tryCall(vm, x, hook);
            if (result == null && name.equals("trunc")) {
                throw Errors.type("type " + Py.typeName(x) + " doesn't define __trunc__ method");
            }
            return result == null ? Ints.truncate(function.applyAsDouble(vm.toDouble(x))) : result;
        });
        declared.shortcut(1, (result, x, unused) -> {
            boolean small = x.tag <= Slot.FLOAT && Math.abs(x.number) < Slot.INT_LIMIT;
            if (small) {
                double whole = function.applyAsDouble(x.number);
                result.setInt(whole == 0 ? 0 : whole);
            }
            return small;
        });
    }

    private static double checked(double result, double x, double y, boolean canOverflow) {
        if (Double.isFinite(result)) {
            return result;
        }
        if (Double.isInfinite(result) && Double.isFinite(x) && Double.isFinite(y)) {
            throw canOverflow ? rangeError() : domainError();
        }
        return defined(result, x, y);
    }

    private static double defined(double result, double x, double y) {
        if (Double.isNaN(result) && !Double.isNaN(x) && !Double.isNaN(y)) {
            throw domainError();
        }
        return result;
    }

    private static double power(double x, double y) {
        return checked(PortableMath.pow(x, y), x, y, x != 0);
    }

    private static boolean isPole(double x) {
        return x <= 0 && Math.floor(x) == x;
    }

    private static double logarithm(Vm vm, Object value, DoubleUnaryOperator function) {
        if (PyNumber.unwrap(value) instanceof BigInteger big && big.abs().bitLength() > Double.MAX_EXPONENT) {
            double fraction = Binary64.toDouble(big.shiftRight(big.bitLength() - Long.SIZE)) * 0x1p-64;
            return logarithm(vm, fraction, function) + function.applyAsDouble(2) * big.bitLength();
        }
        double x = vm.toDouble(value);
        return checked(function.applyAsDouble(x), x, x, false);
    }

    /** What is left after the nearest multiple, and after the even one in a tie. */
    private static double remainder(double x, double y) {
        double divisor = Math.abs(y);
        double rest = PortableMath.fmod(Math.abs(x), divisor);
        double lack = divisor - rest;
        boolean up = rest > lack || (rest == lack && PortableMath.fmod(Math.abs(x), 2 * divisor) >= divisor);
        return PortableMath.copySign(1, x) * (up ? -lack : rest);
    }

    private static boolean isClose(double a, double b, double relative, double absolute) {
        if (relative < 0 || absolute < 0) {
            throw Errors.value("tolerances must be non-negative");
        }
        double gap = Math.abs(a - b);
        boolean near = gap <= Math.abs(relative * a) || gap <= Math.abs(relative * b) || gap <= absolute;
        return a == b || (near && Double.isFinite(a) && Double.isFinite(b));
    }

    private static double scale(Vm vm, double x, Object exponent) {
        if (!PyType.INT.isInstance(exponent)) {
            throw Errors.type("Expected an int as second argument to ldexp.");
        }
        int most = 3 * Double.MAX_EXPONENT;
        return checked(Binary64.scale(x, Math.max(-most, Math.min(most, Ints.clamp(vm.index(exponent))))), x, x, true);
    }

    private static double towards(double x, double y, BigInteger steps) {
        if (steps.signum() < 0) {
            throw Errors.value("steps must be a non-negative integer");
        }
        if (steps.signum() == 0 || Double.isNaN(x) || Double.isNaN(y)) {
            return steps.signum() == 0 ? x : Double.NaN;
        }
        BigInteger gap = rank(y).subtract(rank(x));
        if (gap.abs().compareTo(steps) < 0) {
            return y;
        }
        BigInteger reached = rank(x).add(gap.signum() < 0 ? steps.negate() : steps);
        return PortableMath.copySign(
                Double.longBitsToDouble(reached.abs().longValue()), reached.signum() == 0 ? x : reached.signum());
    }

    /** A float's place in the order of all floats, with both zeros at 0. */
    private static BigInteger rank(double x) {
        long magnitude = Double.doubleToLongBits(x) & Long.MAX_VALUE;
        return BigInteger.valueOf(x < 0 ? -magnitude : magnitude);
    }
}
