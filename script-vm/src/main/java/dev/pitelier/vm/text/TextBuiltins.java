package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.Slot;
import dev.pitelier.vm.object.Vm;

/** The built-in names that have to do with text and bytes. */
public final class TextBuiltins {
    private TextBuiltins() {}

    public static void declare(ModuleBuilder m) {
        m.type(PyBytes.TYPE);
        m.type(PyByteArray.TYPE);
        m.type(PyMemoryView.TYPE);
        m.def1("bin", (vm, x) -> inBase(vm, x, 2));
        m.def1("oct", (vm, x) -> inBase(vm, x, 8));
        m.def1("hex", (vm, x) -> inBase(vm, x, 16));
        m.def1("chr", (vm, x) -> {
                    int code = vm.toInt(x);
                    if (!Character.isValidCodePoint(code)) {
                        throw Errors.value("chr() arg not in range(0x110000)");
                    }
                    return PyStr.ofCodePoint(code);
                })
                .shortcut(1, (result, x, y) -> {
                    if (x.tag != Slot.INT || x.number < 0 || x.number > Character.MAX_CODE_POINT) {
                        return false;
                    }
                    result.setReference(PyStr.ofCodePoint((int) x.number));
                    return true;
                });
        m.def1("ord", (vm, x) -> {
                    if (!(x instanceof PyStr || x instanceof PyBinary)) {
                        throw Errors.type("ord() expected string of length 1, but " + Py.typeName(x) + " found");
                    }
                    if (TextKind.length(x) != 1) {
                        throw Errors.type(
                                "ord() expected a character, but string of length " + TextKind.length(x) + " found");
                    }
                    return TextKind.text(x).codePointAt(0);
                })
                .shortcut(1, (result, x, y) -> {
                    if (x.tag != Slot.REFERENCE || !(x.ref instanceof PyStr text) || text.letter() == 0) {
                        return false;
                    }
                    result.setInt(text.letter());
                    return true;
                });
    }

    private static PyStr inBase(Vm vm, Object value, int base) {
        Number whole = vm.index(value);
        return PyStr.of((Ints.sign(whole) < 0 ? "-" : "") + IntText.prefix(base) + IntText.digits(vm, whole, base));
    }
}
