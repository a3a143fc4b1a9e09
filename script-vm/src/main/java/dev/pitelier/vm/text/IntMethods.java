package dev.pitelier.vm.text;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Conversions;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Hooks;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Numbers;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyNumber;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import java.math.BigInteger;
import java.util.List;

/** The constructor and methods of int. */
final class IntMethods {
    private static final int LONGEST_QUOTE = 200;

    private IntMethods() {}

    static void declare(TypeBuilder<Object> t) {
        t.constructor("x=, /, base=", (vm, type, a) -> PyNumber.wrap(type, construct(vm, a)));
        t.def0("__repr__", (vm, self) -> PyStr.of((Ints.sign(self) < 0 ? "-" : "") + IntText.digits(vm, self, 10)));
        t.def1("__format__", FormatSpec::apply);
        t.def(
                "__round__(ndigits=, /)",
                (vm, self, a) -> round(vm, self, a.given(0) ? Ints.clamp(vm.index(a.get(0))) : 0));
        for (String name : List.of("__trunc__", "__floor__", "__ceil__", "conjugate")) {
            t.def0(name, Vm::index);
        }
        t.property("real", Vm::index);
        t.property("imag", (vm, self) -> 0);
        t.property("numerator", Vm::index);
        t.property("denominator", (vm, self) -> 1);
        t.def0("is_integer", (vm, self) -> true);
        t.def0("as_integer_ratio", (vm, self) -> PyTuple.of(vm.index(self), 1));
        t.def0("bit_length", (vm, self) -> magnitude(vm, self).bitLength());
        t.def0("bit_count", (vm, self) -> magnitude(vm, self).bitCount());
        t.def("to_bytes(length=, byteorder=, *, signed=)", IntMethods::toBytes);
        t.classMethod("from_bytes(bytes, byteorder=, *, signed=)", IntMethods::fromBytes);
    }

    private static BigInteger magnitude(Vm vm, Object self) {
        BigInteger value = Ints.toBig(self);
        vm.charge(value.bitLength() >> 10);
        return value.abs();
    }

    private static Number construct(Vm vm, Args a) {
        if (!a.has(1)) {
            return convert(vm, a.get(0, 0));
        }
        if (!a.has(0)) {
            throw Errors.type("int() missing string argument");
        }
        int base = Ints.clamp(vm.index(a.get(1)));
        if (base < 0 || base == 1 || base > Character.MAX_RADIX) {
            throw Errors.value("int() base must be >= 2 and <= 36, or 0");
        }
        if (!(a.get(0) instanceof PyStr || a.get(0) instanceof PyBinary)) {
            throw Errors.type("int() can't convert non-string with explicit base");
        }
        return parse(vm, a.get(0), base);
    }

    /** {@code int(value)}. */
    static Number convert(Vm vm, Object value) {
        if (value instanceof Double real) {
            return Ints.truncate(real);
        }
        Object result = value instanceof Number ? value : Hooks.tryCall(vm, value, "__int__");
        if (result != null && !PyType.INT.isInstance(result)) {
            throw Errors.type("__int__ returned non-int (type " + Py.typeName(result) + ")");
        }
        if (result == null) {
            result = Conversions.isIndex(value) ? value : Hooks.tryCall(vm, value, "__trunc__");
        }
        if (result != null) {
            if (!Conversions.isIndex(result)) {
                throw Errors.type("__trunc__ returned non-Integral (type " + Py.typeName(result) + ")");
            }
            return vm.index(result);
        }
        if (value instanceof PyStr) {
            return parse(vm, value, 10);
        }
        String bytes = Buffers.find(vm, value);
        if (bytes == null) {
            throw Errors.type("int() argument must be a string, a bytes-like object or a real number, not '"
                    + Py.typeName(value) + "'");
        }
        return parse(vm, PyBytes.ofLatin1(bytes), 10);
    }

    private static Number parse(Vm vm, Object source, int base) {
        String text = TextKind.scan(vm, source);
        Number value = IntText.parse(vm, IntText.normalize(text, TextKind.of(source)), base);
        if (value == null) {
            String quoted = source instanceof PyStr ? vm.repr(source) : Repr.ofBytes(text);
            throw Errors.value("invalid literal for int() with base " + base + ": "
                    + quoted.substring(0, Math.min(quoted.length(), LONGEST_QUOTE)));
        }
        return value;
    }

    private static Object round(Vm vm, Object self, int places) {
        BigInteger value = Ints.toBig(self);
        if (places >= 0 || -places > value.bitLength()) {
            return places >= 0 ? vm.index(self) : Ints.of(0);
        }
        BigInteger unit = Ints.toBig(Numbers.binary(vm, BinaryOperator.POWER, 10, -places));
        PyTuple parts = (PyTuple) Numbers.binary(vm, BinaryOperator.DIVMOD, value, unit);
        BigInteger units = Ints.toBig(parts.get(0));
        int pastHalf = Ints.toBig(parts.get(1)).shiftLeft(1).compareTo(unit);
        boolean up = pastHalf > 0 || (pastHalf == 0 && units.testBit(0));
        return Ints.of(Numbers.multiply(vm, up ? units.add(BigInteger.ONE) : units, unit));
    }

    private static boolean isLittleEndian(Args a) {
        String order = a.text(1, "big");
        if (!order.equals("big") && !order.equals("little")) {
            throw Errors.value("byteorder must be either 'little' or 'big'");
        }
        return order.equals("little");
    }

    private static Object toBytes(Vm vm, Object self, Args a) {
        int length = Counts.of(vm, a.get(0, 1));
        boolean littleEndian = isLittleEndian(a);
        boolean signed = a.flag(2, false);
        BigInteger value = Ints.toBig(self);
        if (length < 0) {
            throw Errors.value("length argument must be non-negative");
        }
        if (value.signum() < 0 && !signed) {
            throw Errors.overflow("can't convert negative int to unsigned");
        }
        if (value.bitLength() + (signed && value.bitLength() > 0 ? 1 : 0) > 8L * length) {
            throw Errors.overflow("int too big to convert");
        }
        byte[] shortest = value.toByteArray();
        byte[] bytes = new byte[Counts.afford(vm, length)];
        for (int i = 0; i < length; i++) {
            byte next = i < shortest.length ? shortest[shortest.length - 1 - i] : (byte) (value.signum() >> 1);
            bytes[littleEndian ? i : length - 1 - i] = next;
        }
        return PyBytes.of(bytes);
    }

    private static Object fromBytes(Vm vm, PyType type, Args a) {
        boolean littleEndian = isLittleEndian(a);
        String text = Buffers.fromHook(vm, a.get(0));
        text = text == null ? Buffers.fromItems(vm, a.get(0), TextKind.BYTES) : text;
        byte[] bytes = new byte[Counts.afford(vm, text.length()) + 1];
        for (int i = 0; i < text.length(); i++) {
            bytes[littleEndian ? text.length() - i : i + 1] = (byte) text.charAt(i);
        }
        bytes[0] = (byte) (a.flag(2, false) && !text.isEmpty() && bytes[1] < 0 ? -1 : 0);
        Number value = Ints.of(new BigInteger(bytes));
        return type == PyType.INT ? value : vm.call(type, value);
    }
}
