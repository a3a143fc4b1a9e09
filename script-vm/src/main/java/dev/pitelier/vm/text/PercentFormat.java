package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Conversions;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** The {@code %} operator of str, bytes and bytearray. */
final class PercentFormat {
    private final Vm vm;
    private final String template;
    private final boolean isText;
    private final @Nullable Object mapping;
    private Object[] values;
    private int used;
    private int at;

    private PercentFormat(Vm vm, Object self, Object operand) {
        this.vm = vm;
        template = TextKind.scan(vm, self);
        isText = self instanceof PyStr;
        values = operand instanceof PyTuple tuple ? tuple.toArray() : new Object[] {operand};
        boolean plain =
                operand instanceof PyTuple || operand instanceof PyStr || (!isText && operand instanceof PyBinary);
        mapping = plain || PyType.of(operand).lookup("__getitem__") == null ? null : operand;
    }

    static Object format(Vm vm, Object self, Object operand) {
        return TextKind.of(self).make(new PercentFormat(vm, self, operand).run());
    }

    private String run() {
        StringBuilder out = new StringBuilder();
        for (int mark = template.indexOf('%'); mark >= 0; mark = template.indexOf('%', at)) {
            out.append(template, at, mark);
            at = mark + 1;
            String field = take('%') ? "%" : field();
            vm.charge(1 + (field.length() >> 4));
            Limits.checkSize(out.append(field).length());
        }
        if (used < values.length && mapping == null) {
            throw Errors.type("not all arguments converted during " + (isText ? "string" : "bytes") + " formatting");
        }
        return out.append(template, at, template.length()).toString();
    }

    private String field() {
        if (take('(')) {
            selectByKey();
        }
        FormatSpec spec = new FormatSpec();
        boolean zeros = false;
        for (; "-+ #0".indexOf(peek()) >= 0; at++) {
            zeros |= peek() == '0';
            spec.alternate |= peek() == '#';
            spec.align = peek() == '-' ? '<' : spec.align;
            spec.sign = peek() == '+' || (peek() == ' ' && spec.sign != '+') ? peek() : spec.sign;
        }
        int width = number("width");
        spec.align = width < 0 ? '<' : spec.align;
        spec.width = Counts.afford(vm, Math.abs(width));
        spec.precision = take('.') ? Math.max(0, number(isText ? "precision" : "prec")) : -1;
        at += "hlL".indexOf(peek()) >= 0 ? 1 : 0;
        spec.type = peek();
        at += Character.charCount(spec.type);
        Object value = nextValue();
        if ("diuoxXeEfFgG".indexOf(spec.type) < 0) {
            return spec.pad("", spec.type == 'c' ? character(value) : spec.cut(text(spec.type, value)), '>');
        }
        if (zeros && spec.align == FormatSpec.NONE) {
            spec.fill = '0';
            spec.align = '=';
        }
        Limits.checkSize(spec.precision);
        if ("diuoxX".indexOf(spec.type) >= 0) {
            return NumberFormat.ofInt(vm, integer((char) spec.type, value), spec);
        }
        if (!isText && !FloatMethods.isReal(value)) {
            throw Errors.type("float argument required, not " + Py.typeName(value));
        }
        return NumberFormat.ofFloat(vm, vm.toDouble(value), spec);
    }

    private void selectByKey() {
        if (mapping == null) {
            throw Errors.type("format requires a mapping");
        }
        int start = at;
        for (int depth = 1; depth > 0; at++) {
            if (at == template.length()) {
                throw Errors.value("incomplete format key");
            }
            depth += peek() == '(' ? 1 : peek() == ')' ? -1 : 0;
        }
        Object key = (isText ? TextKind.STR : TextKind.BYTES).make(template.substring(start, at - 1));
        values = new Object[] {vm.getItem(mapping, key)};
        used = 0;
    }

    private int number(String what) {
        if (take('*')) {
            Object value = nextValue();
            if (!PyType.INT.isInstance(value)) {
                throw Errors.type("* wants int");
            }
            return Counts.of(vm, value);
        }
        double value = 0;
        for (; peek() >= '0' && peek() <= '9'; at++) {
            value = value * 10 + (peek() - '0');
        }
        if (value >= (what.equals("width") ? 0x1p63 : 0x1p31)) {
            throw Errors.value(what + " too big");
        }
        return (int) Math.min(value, Integer.MAX_VALUE);
    }

    private String text(int type, Object value) {
        if (type == 'a' || (type == 'r' && !isText)) {
            return Repr.ascii(vm, value);
        }
        if (isText && (type == 's' || type == 'r')) {
            return type == 's' ? vm.str(value) : vm.repr(value);
        }
        if (isText || (type != 's' && type != 'b')) {
            throw Errors.value("unsupported format character '" + (type >= 31 && type < 0x7f ? (char) type : '?')
                    + "' (0x" + Integer.toHexString(type) + ") at index " + (template.codePointCount(0, at) - 1));
        }
        String bytes = value instanceof PyBinary ? null : Buffers.fromHook(vm, value);
        bytes = bytes == null ? Buffers.find(vm, value) : bytes;
        if (bytes == null) {
            throw Errors.type("%b requires a bytes-like object, or an object that implements __bytes__, not '"
                    + Py.typeName(value) + "'");
        }
        return bytes;
    }

    private String character(Object value) {
        if ((isText ? value instanceof PyStr : value instanceof PyBinary) && TextKind.length(value) == 1) {
            return TextKind.text(value);
        }
        if (!Conversions.isIndex(value)) {
            throw Errors.type(
                    isText ? "%c requires int or char" : "%c requires an integer in range(256) or a single byte");
        }
        Number code = vm.index(value);
        if (!isText && Ints.clamp(code) >> 8 != 0) {
            throw Errors.overflow("%c arg not in range(256)");
        }
        return NumberFormat.character(code);
    }

    private Number integer(char type, Object value) {
        boolean decimal = "diu".indexOf(type) >= 0;
        if (decimal && !PyType.INT.isInstance(value) && PyType.of(value).lookup("__int__") != null) {
            return IntMethods.convert(vm, value);
        }
        if (!Conversions.isIndex(value)) {
            throw Errors.type("%" + (type == 'i' && !isText ? 'd' : type) + " format: "
                    + (decimal ? "a real number" : "an integer") + " is required, not " + Py.typeName(value));
        }
        return vm.index(value);
    }

    private Object nextValue() {
        if (used == values.length) {
            throw Errors.type("not enough arguments for format string");
        }
        return values[used++];
    }

    private int peek() {
        if (at == template.length()) {
            throw Errors.value("incomplete format");
        }
        return template.codePointAt(at);
    }

    private boolean take(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }
}
