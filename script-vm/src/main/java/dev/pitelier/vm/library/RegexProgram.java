package dev.pitelier.vm.library;

import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.ModuleBuilder;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.text.Buffers;
import dev.pitelier.vm.text.Counts;
import dev.pitelier.vm.text.PyBinary;
import dev.pitelier.vm.text.PyBytes;
import java.util.function.IntUnaryOperator;

/** {@code _regex.Program}: a pattern that {@code re/_syntax.py} has compiled. */
final class RegexProgram extends PyObject {
    private static final PyType TYPE = PyType.define("_regex.Program", RegexProgram::declare);

    private final int[] code;
    private final int groups;
    private final int registers;
    private final boolean forText;

    private RegexProgram(Vm vm, Args a) {
        super(TYPE);
        Object[] words = vm.toArray(a.get(0));
        code = new int[words.length];
        for (int i = 0; i < code.length; i++) {
            code[i] = Ints.clamp(vm.index(words[i]));
        }
        groups = Limits.checkSize(a.integer(1));
        registers = Limits.checkSize(a.integer(2));
        forText = a.flag(3, true);
    }

    static void declareModule(ModuleBuilder m) {
        m.type(TYPE);
        m.def("skip(text, start, characters, until=, /)", RegexProgram::skip);
    }

    /** The index after a run of the given characters, or with {@code until} of any others. */
    private static Object skip(Vm vm, Args a) {
        PyStr text = a.string(0);
        String characters = a.text(2);
        boolean until = a.flag(3, false);
        int start = Math.max(0, a.integer(1));
        int at = start;
        while (at < text.length() && (characters.indexOf(text.codePointAt(at)) < 0) == until) {
            vm.charge((at++ & 3) == 0 ? 1 + (characters.length() >> 6) : 0);
        }
        return at;
    }

    private static void declare(TypeBuilder<RegexProgram> t) {
        t.sealed();
        t.constructor("code, groups, registers, for_text", (vm, type, a) -> new RegexProgram(vm, a));
        t.def("run(string, pos, endpos, mode)", (vm, self, a) -> self.run(vm, a));
    }

    /** None, or what {@link RegexMatcher#places} gives. */
    private Object run(Vm vm, Args a) {
        Object subject = a.get(0);
        if (!(subject instanceof PyStr || subject instanceof PyBinary)) {
            String bytes = Buffers.find(vm, subject);
            if (bytes == null) {
                throw Errors.type("expected string or bytes-like object, got '" + Py.typeName(subject) + "'");
            }
            subject = PyBytes.ofLatin1(bytes);
        }
        if (forText != subject instanceof PyStr) {
            throw Errors.type(
                    forText
                            ? "cannot use a string pattern on a bytes-like object"
                            : "cannot use a bytes pattern on a string-like object");
        }
        int from = Math.max(0, Counts.of(vm, a.get(1)));
        int to = Math.max(0, Counts.of(vm, a.get(2)));
        int mode = a.integer(3);
        int length = subject instanceof PyStr text ? text.length() : ((PyBinary) subject).size();
        vm.charge((groups + registers) >> 2);
        RegexMatcher matcher = new RegexMatcher(vm, code, groups, registers, characters(subject), Math.min(to, length));
        try {
            if (!matcher.find(Math.min(from, length), mode)) {
                return Py.NONE;
            }
        } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
            throw Errors.runtime("invalid regular expression program");
        }
        int[] places = matcher.places();
        Object[] items = new Object[places.length];
        for (int i = 0; i < items.length; i++) {
            items[i] = places[i];
        }
        return PyTuple.of(items);
    }

    private static IntUnaryOperator characters(Object subject) {
        if (subject instanceof PyStr text) {
            String units = text.value();
            return units.length() == text.length() ? units::charAt : text::codePointAt;
        }
        return ((PyBinary) subject)::at;
    }
}
