package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Conversions;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Items;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PySlice;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.Search;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import java.util.Arrays;

/** The methods of str, bytes and bytearray that look for a part. */
final class SearchMethods {
    private SearchMethods() {}

    /** The offsets that the arguments start and end select. If they select less than nothing, from is past to. */
    private record Window(String text, int from, int to) {
        static Window of(Vm vm, Object self, Args a) {
            String text = TextKind.text(self);
            if (!a.has(1)) {
                return new Window(text, 0, text.length());
            }
            int length = TextKind.length(self);
            int start = a.given(1) ? PySlice.clamped(vm, a.get(1)) : 0;
            start = start < 0 ? Math.max(0, start + length) : start;
            int end = a.given(2) ? Items.bound(vm, a.get(2), length) : length;
            if (start > end) {
                return new Window(text, 1, 0);
            }
            return self instanceof PyStr str
                    ? new Window(text, str.offset(start), str.offset(end))
                    : new Window(text, start, end);
        }
    }

    static <T> void declare(TypeBuilder<T> t) {
        String parameters = "(sub, start=, end=, /)";
        t.def("find" + parameters, (vm, self, a) -> find(vm, self, a, false));
        t.def("rfind" + parameters, (vm, self, a) -> find(vm, self, a, true));
        t.def("index" + parameters, (vm, self, a) -> found(self, find(vm, self, a, false)));
        t.def("rindex" + parameters, (vm, self, a) -> found(self, find(vm, self, a, true)));
        t.def("count" + parameters, SearchMethods::count);
        t.def("startswith" + parameters, (vm, self, a) -> hasAffix(vm, self, a, true));
        t.def("endswith" + parameters, (vm, self, a) -> hasAffix(vm, self, a, false));
        t.def("replace(old, new, count=, /)", SearchMethods::replace);
        t.def1("removeprefix", (vm, self, affix) -> removeAffix(vm, self, affix, true));
        t.def1("removesuffix", (vm, self, affix) -> removeAffix(vm, self, affix, false));
    }

    private static String needle(Vm vm, Object self, Object value) {
        if (self instanceof PyStr) {
            return TextKind.STR.require(vm, value);
        }
        String bytes = Buffers.find(vm, value);
        if (bytes == null && !Conversions.isIndex(value)) {
            throw Errors.type("argument should be integer or bytes-like object, not '" + Py.typeName(value) + "'");
        }
        return bytes == null ? String.valueOf((char) PyBinary.toByte(vm, value)) : bytes;
    }

    private static int find(Vm vm, Object self, Args a, boolean backwards) {
        Window window = Window.of(vm, self, a);
        String needle = needle(vm, self, a.get(0));
        int offset = backwards
                ? Search.last(vm, window.text, needle, window.from, window.to)
                : Search.first(vm, window.text, needle, window.from, window.to);
        return offset > 0 && self instanceof PyStr text ? text.indexAt(offset) : offset;
    }

    private static int found(Object self, int index) {
        if (index < 0) {
            throw Errors.value(self instanceof PyStr ? "substring not found" : "subsection not found");
        }
        return index;
    }

    private static int count(Vm vm, Object self, Args a) {
        Window window = Window.of(vm, self, a);
        String needle = needle(vm, self, a.get(0));
        if (needle.isEmpty()) {
            vm.charge(window.text.length() >> 4);
            return window.from > window.to ? 0 : window.text.codePointCount(window.from, window.to) + 1;
        }
        int count = 0;
        int at = Search.first(vm, window.text, needle, window.from, window.to);
        for (; at >= 0; at = Search.first(vm, window.text, needle, at + needle.length(), window.to)) {
            count++;
        }
        vm.charge(count >> 2);
        return count;
    }

    private static boolean hasAffix(Vm vm, Object self, Args a, boolean atStart) {
        TextKind kind = TextKind.of(self);
        Window window = Window.of(vm, self, a);
        String name = atStart ? "startswith" : "endswith";
        boolean several = a.get(0) instanceof PyTuple;
        for (Object option : several ? ((PyTuple) a.get(0)).toArray() : new Object[] {a.get(0)}) {
            String affix = kind.find(vm, option);
            if (affix == null && !several) {
                String wanted = kind == TextKind.STR ? "str" : "bytes";
                throw Errors.type(name + " first arg must be " + wanted + " or a tuple of " + wanted + ", not "
                        + Py.typeName(option));
            }
            if (affix == null) {
                affix = kind.require(vm, option, "tuple for " + name + " must only contain str, not ");
            }
            vm.charge(1 + (affix.length() >> 4));
            int last = window.to - affix.length();
            if (last >= window.from && window.text.startsWith(affix, atStart ? window.from : last)) {
                return true;
            }
        }
        return false;
    }

    private static Object replace(Vm vm, Object self, Args a) {
        TextKind kind = TextKind.of(self);
        String text = TextKind.scan(vm, self);
        String old = kind.require(vm, a.get(0), "replace() argument 1 must be str, not ");
        String replacement = kind.require(vm, a.get(1), "replace() argument 2 must be str, not ");
        int[] places = new int[4];
        int count = 0;
        int next = 0;
        for (int most = Counts.limit(vm, a.get(2, -1)); count < most; count++) {
            int at = Search.first(vm, text, old, next, text.length());
            if (at < 0) {
                break;
            }
            vm.charge(1 + (replacement.length() >> 4));
            places = count == places.length ? Arrays.copyOf(places, 2 * count) : places;
            places[count] = at;
            next = !old.isEmpty() ? at + old.length() : at < text.length() ? text.offsetByCodePoints(at, 1) : at + 1;
        }
        Pieces out = new Pieces(text.length() + (long) count * (replacement.length() - old.length()));
        int copied = 0;
        for (int i = 0; i < count; i++) {
            out.add(text, copied, places[i]);
            out.add(replacement);
            copied = places[i] + old.length();
        }
        out.add(text, copied, text.length());
        return TextKind.changed(self, out.toString());
    }

    private static Object removeAffix(Vm vm, Object self, Object value, boolean atStart) {
        TextKind kind = TextKind.of(self);
        String text = TextKind.scan(vm, self);
        String affix =
                kind.require(vm, value, (atStart ? "removeprefix" : "removesuffix") + "() argument must be str, not ");
        if (atStart) {
            return kind.make(text.startsWith(affix) ? text.substring(affix.length()) : text);
        }
        return kind.make(text.endsWith(affix) ? text.substring(0, text.length() - affix.length()) : text);
    }
}
