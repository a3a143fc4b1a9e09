package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.unicode.Unicode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods of str, bytes and bytearray that trim and pad. */
final class LayoutMethods {
    private LayoutMethods() {}

    static <T> void declare(TypeBuilder<T> t) {
        for (String name : List.of("strip", "lstrip", "rstrip")) {
            t.def(name + "(chars=, /)", (vm, self, a) -> strip(vm, self, a.get(0), name));
        }
        for (String name : List.of("center", "ljust", "rjust")) {
            t.def(name + "(width, fillchar=, /)", (vm, self, a) -> justify(vm, self, a, name));
        }
        t.def1("zfill", LayoutMethods::fillWithZeros);
        t.def("expandtabs(tabsize=)", (vm, self, a) -> expandTabs(vm, self, a.integer(0, 8)));
    }

    private static Object strip(Vm vm, Object self, Object characters, String name) {
        TextKind kind = TextKind.of(self);
        if (kind == TextKind.STR && characters != Py.NONE && !(characters instanceof PyStr)) {
            throw Errors.type(name + " arg must be None or str");
        }
        String set = characters == Py.NONE ? null : kind.require(vm, characters);
        String text = TextKind.scan(vm, self);
        int start = 0;
        int end = text.length();
        while (name.charAt(0) != 'r' && start < end && isStripped(vm, kind, set, text.codePointAt(start))) {
            start += Character.charCount(text.codePointAt(start));
        }
        while (name.charAt(0) != 'l' && start < end && isStripped(vm, kind, set, text.codePointBefore(end))) {
            end -= Character.charCount(text.codePointBefore(end));
        }
        return TextKind.changed(self, text.substring(start, end));
    }

    private static boolean isStripped(Vm vm, TextKind kind, @Nullable String set, int code) {
        if (set == null) {
            return kind.has(code, Unicode.SPACE);
        }
        vm.charge(set.length() >> 4);
        return set.indexOf(code) >= 0;
    }

    private static Object justify(Vm vm, Object self, Args a, String name) {
        int width = Counts.afford(vm, Counts.of(vm, a.get(0)));
        String fill = a.has(1) ? fill(self, a.get(1), name) : " ";
        int room = Math.max(0, width - TextKind.length(self));
        int before = name.equals("ljust") ? 0 : name.equals("rjust") ? room : room / 2 + (room & width & 1);
        return TextKind.changed(self, fill.repeat(before) + TextKind.scan(vm, self) + fill.repeat(room - before));
    }

    private static String fill(Object self, Object fill, String name) {
        if (self instanceof PyBinary) {
            if (fill instanceof PyBinary bytes && bytes.size() == 1) {
                return bytes.text();
            }
            throw Errors.type(name + "() argument 2 must be a byte string of length 1, not " + Py.typeName(fill));
        }
        if (!(fill instanceof PyStr text)) {
            throw Errors.type("The fill character must be a unicode character, not " + Py.typeName(fill));
        }
        if (text.length() != 1) {
            throw Errors.type("The fill character must be exactly one character long");
        }
        return text.value();
    }

    private static Object fillWithZeros(Vm vm, Object self, Object width) {
        String zeros = "0".repeat(Math.max(0, Counts.afford(vm, Counts.of(vm, width)) - TextKind.length(self)));
        String text = TextKind.scan(vm, self);
        int sign = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        return TextKind.changed(self, text.substring(0, sign) + zeros + text.substring(sign));
    }

    private static Object expandTabs(Vm vm, Object self, int tabSize) {
        String text = TextKind.scan(vm, self);
        StringBuilder out = new StringBuilder();
        int column = 0;
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int code = text.codePointAt(at);
            if (code != '\t') {
                out.appendCodePoint(code);
                column = code == '\n' || code == '\r' ? 0 : column + 1;
            } else if (tabSize > 0) {
                int spaces = Counts.afford(vm, tabSize - column % tabSize);
                Limits.checkSize((long) out.length() + spaces);
                out.append(" ".repeat(spaces));
                column = 0;
            }
        }
        return TextKind.changed(self, out.toString());
    }
}
