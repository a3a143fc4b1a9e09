package dev.pitelier.vm.text;

import dev.pitelier.vm.numeric.Binary64;
import dev.pitelier.vm.numeric.FloatText;
import dev.pitelier.vm.numeric.PortableMath;
import dev.pitelier.vm.object.Conversions;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyNumber;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.unicode.Unicode;
import java.math.BigInteger;

/** The constructor and methods of float. */
final class FloatMethods {
    /** Rounding to more places than this changes no float, and to fewer than its negative leaves none. */
    private static final int PLACES_THAT_MATTER = 400;

    private FloatMethods() {}

    static void declare(TypeBuilder<Double> t) {
        t.constructor("x=, /", (vm, type, a) -> PyNumber.wrap(type, convert(vm, a.get(0, 0))));
        t.def0("__repr__", (vm, self) -> PyStr.of(FloatText.repr(payForDigits(vm, self))));
        t.def1("__format__", FormatSpec::apply);
        t.def(
                "__round__(ndigits=, /)",
                (vm, self, a) -> a.given(0)
                        ? (Object) round(payForDigits(vm, self), Ints.clamp(vm.index(a.get(0))))
                        : Ints.truncate(PortableMath.rint(self)));
        t.def0("__trunc__", (vm, self) -> Ints.truncate(self));
        t.def0("__floor__", (vm, self) -> Ints.truncate(Math.floor(self)));
        t.def0("__ceil__", (vm, self) -> Ints.truncate(Math.ceil(self)));
        t.def0("conjugate", (vm, self) -> self);
        t.property("real", (vm, self) -> self);
        t.property("imag", (vm, self) -> 0.0);
        t.def0("is_integer", (vm, self) -> Double.isFinite(self) && Math.floor(self) == self);
        t.def0("as_integer_ratio", (vm, self) -> ratio(self));
        t.def0("hex", (vm, self) -> PyStr.of(Hexadecimal.ofFloat(self)));
        t.classMethod(
                "fromhex(string, /)",
                (vm, type, a) -> vm.call(
                        type, Hexadecimal.toFloat(IntText.normalize(TextKind.scan(vm, a.string(0)), TextKind.BYTES))));
    }

    /** Charges for turning a float into decimal digits, which takes longer the further it is from 1, and returns it. */
    static double payForDigits(Vm vm, double value) {
        vm.charge(4 + (value == 0 || !Double.isFinite(value) ? 0 : Math.abs(Binary64.exponent(value)) >> 3));
        return value;
    }

    /** Whether {@link Vm#toDouble} takes a value. */
    static boolean isReal(Object value) {
        return !(value instanceof PyObject)
                || PyType.of(value).lookup("__float__") != null
                || Conversions.isIndex(value);
    }

    private static double convert(Vm vm, Object value) {
        if (value instanceof PyNumber && PyType.of(value).lookup("__float__") instanceof PyObject hook) {
            Object result = vm.callHook(hook, value);
            if (!PyType.FLOAT.isInstance(result)) {
                throw Errors.type(
                        Py.typeName(value) + ".__float__ returned non-float (type " + Py.typeName(result) + ")");
            }
            return vm.toDouble(result);
        }
        if (isReal(value)) {
            return vm.toDouble(value);
        }
        TextKind kind = value instanceof PyStr ? TextKind.STR : TextKind.BYTES;
        String text = kind.find(vm, value);
        if (text == null) {
            throw Errors.type("float() argument must be a string or a real number, not '" + Py.typeName(value) + "'");
        }
        vm.charge(text.length() >> 2);
        try {
            return FloatText.parse(withoutGrouping(IntText.normalize(text, kind)));
        } catch (NumberFormatException e) {
            throw Errors.value("could not convert string to float: " + vm.repr(value));
        }
    }

    /** Drops each underscore that stands between two digits. */
    private static String withoutGrouping(String text) {
        StringBuilder out = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) != '_' || !isDigit(text, at - 1) || !isDigit(text, at + 1)) {
                out.append(text.charAt(at));
            }
        }
        return out.toString();
    }

    private static boolean isDigit(String text, int at) {
        return at >= 0 && at < text.length() && TextKind.BYTES.has(text.charAt(at), Unicode.DECIMAL);
    }

    private static double round(double value, int places) {
        double rounded =
                places > PLACES_THAT_MATTER ? value : FloatText.round(value, Math.max(places, -PLACES_THAT_MATTER));
        if (Double.isInfinite(rounded) && !Double.isInfinite(value)) {
            throw Errors.overflow("rounded value too large to represent");
        }
        return rounded;
    }

    private static PyTuple ratio(double value) {
        if (!Double.isFinite(value)) {
            throw Double.isNaN(value)
                    ? Errors.value("cannot convert NaN to integer ratio")
                    : Errors.overflow("cannot convert Infinity to integer ratio");
        }
        if (Math.floor(value) == value) {
            return PyTuple.of(Ints.truncate(value), 1);
        }
        long significand = Binary64.significand(value);
        int twos = Long.numberOfTrailingZeros(significand);
        return PyTuple.of(
                Ints.of((value < 0 ? -significand : significand) >> twos),
                Ints.of(BigInteger.ONE.shiftLeft(-Binary64.unitExponent(value) - twos)));
    }
}
