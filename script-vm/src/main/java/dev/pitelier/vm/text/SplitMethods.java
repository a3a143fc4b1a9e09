package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Iteration;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyList;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.Search;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayList;
import java.util.List;

/** The methods of str, bytes and bytearray that cut into parts and join them. */
final class SplitMethods {
    private static final String LINE_ENDS = "\n\r\013\f\034\035\036\205\u2028\u2029";

    private SplitMethods() {}

    static <T> void declare(TypeBuilder<T> t) {
        t.def("split(sep=, maxsplit=)", (vm, self, a) -> split(vm, self, a, false));
        t.def("rsplit(sep=, maxsplit=)", (vm, self, a) -> split(vm, self, a, true));
        t.def("splitlines(keepends=)", (vm, self, a) -> lines(vm, self, a.flag(0, false)));
        t.def1("partition", (vm, self, separator) -> partition(vm, self, separator, false));
        t.def1("rpartition", (vm, self, separator) -> partition(vm, self, separator, true));
        t.def1("join", SplitMethods::join);
    }

    private static Object split(Vm vm, Object self, Args a, boolean backwards) {
        TextKind kind = TextKind.of(self);
        String text = TextKind.scan(vm, self);
        int cuts = Counts.limit(vm, a.get(1, -1));
        if (!a.given(0) && !a.has(1)) {
            return words(vm, kind, text);
        }
        List<String> parts = a.given(0)
                ? atSeparator(
                        vm, text, separator(kind.require(vm, a.get(0), "must be str or None, not ")), cuts, backwards)
                : atSpaces(vm, kind, text, cuts, backwards);
        Object[] items = new Object[parts.size()];
        for (int i = 0; i < items.length; i++) {
            items[i] = kind.make(parts.get(backwards ? items.length - 1 - i : i));
        }
        return PyList.of(items);
    }

    /** The usual split, with no list of parts in between. */
    private static PyList words(Vm vm, TextKind kind, String text) {
        PyList words = new PyList();
        int length = text.length();
        int start = 0;
        for (int at = 0; at <= length; at++) {
            char next = at == length ? ' ' : text.charAt(at);
            if (next == ' ' || ((next < ' ' || next >= 0x80) && kind.isSpace(next))) {
                if (at > start) {
                    vm.charge(1);
                    words.add(kind.make(text.substring(start, at)));
                }
                start = at + 1;
            }
        }
        return words;
    }

    private static String separator(String text) {
        if (text.isEmpty()) {
            throw Errors.value("empty separator");
        }
        return text;
    }

    private static List<String> atSeparator(Vm vm, String text, String separator, int cuts, boolean backwards) {
        List<String> parts = new ArrayList<>();
        int from = 0;
        int to = text.length();
        while (parts.size() < cuts) {
            int at = backwards
                    ? Search.last(vm, text, separator, from, to)
                    : Search.first(vm, text, separator, from, to);
            if (at < 0) {
                break;
            }
            vm.charge(1);
            parts.add(backwards ? text.substring(at + separator.length(), to) : text.substring(from, at));
            from = backwards ? from : at + separator.length();
            to = backwards ? at : to;
        }
        parts.add(text.substring(from, to));
        return parts;
    }

    private static List<String> atSpaces(Vm vm, TextKind kind, String text, int cuts, boolean backwards) {
        List<String> parts = new ArrayList<>();
        int step = backwards ? -1 : 1;
        int stop = backwards ? -1 : text.length();
        for (int at = backwards ? text.length() - 1 : 0; at != stop; ) {
            int start = at;
            while (at != stop && ((at != start && parts.size() == cuts) || !kind.isSpace(text.charAt(at)))) {
                at += step;
            }
            if (at == start) {
                at += step;
            } else {
                vm.charge(1);
                parts.add(backwards ? text.substring(at + 1, start + 1) : text.substring(start, at));
            }
        }
        return parts;
    }

    private static Object lines(Vm vm, Object self, boolean keepEnds) {
        TextKind kind = TextKind.of(self);
        String text = TextKind.scan(vm, self);
        String ends = kind == TextKind.STR ? LINE_ENDS : "\n\r";
        PyList lines = new PyList();
        for (int start = 0; start < text.length(); ) {
            int end = start;
            while (end < text.length() && ends.indexOf(text.charAt(end)) < 0) {
                end++;
            }
            int next = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
            vm.charge(1);
            lines.add(kind.make(text.substring(start, keepEnds ? next : end)));
            start = next;
        }
        return lines;
    }

    private static Object partition(Vm vm, Object self, Object value, boolean backwards) {
        TextKind kind = TextKind.of(self);
        String separator = separator(kind.require(vm, value));
        List<String> parts = atSeparator(vm, TextKind.scan(vm, self), separator, 1, backwards);
        Object near = kind.make(parts.get(0));
        Object middle = kind.make(parts.size() > 1 ? separator : "");
        Object far = kind.make(parts.size() > 1 ? parts.get(1) : "");
        return backwards ? PyTuple.of(far, middle, near) : PyTuple.of(near, middle, far);
    }

    private static Object join(Vm vm, Object self, Object iterable) {
        if (!Iteration.isIterable(iterable)) {
            throw Errors.type("can only join an iterable");
        }
        TextKind kind = TextKind.of(self);
        Object[] items = vm.toArray(iterable);
        String separator = TextKind.text(self);
        String[] parts = new String[items.length];
        long length = (long) separator.length() * (items.length - 1);
        for (int i = 0; i < items.length; i++) {
            String item = kind.find(vm, items[i]);
            if (item == null) {
                throw Errors.type("sequence item " + i + ": expected "
                        + (kind == TextKind.STR ? "str instance, " : "a bytes-like object, ") + Py.typeName(items[i])
                        + " found");
            }
            parts[i] = item;
            length += item.length();
        }
        Pieces out = new Pieces(length);
        vm.charge((items.length >> 2) + (int) (length >> 4));
        for (int i = 0; i < parts.length; i++) {
            if (i > 0) {
                out.add(separator);
            }
            out.add(parts[i]);
        }
        return kind.make(out.toString());
    }
}
