package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Conversions;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyDict;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyNumber;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;

/** The constructor and methods of str. */
final class StrMethods {
    private StrMethods() {}

    static void declare(TypeBuilder<PyStr> t) {
        declareShared(t);
        CaseMethods.declareForStr(t);
        t.constructor("object=, encoding=, errors=", StrMethods::construct);
        t.def0("__repr__", (vm, self) -> TextKind.STR.make(Repr.of(TextKind.scan(vm, self))));
        t.def1("__format__", (vm, self, spec) -> FormatSpec.apply(vm, self, spec));
        t.def(
                "encode(encoding=, errors=)",
                (vm, self, a) -> PyBytes.ofLatin1(Encoder.encode(vm, self, a.text(0, "utf-8"), a.text(1, "strict"))));
        t.def("format(*args, **kwargs)", (vm, self, a) -> BraceFormat.format(vm, self.value(), a.rest(), a.keywords()));
        t.def1("format_map", (vm, self, mapping) -> BraceFormat.format(vm, self.value(), null, mapping));
        t.def1("translate", StrMethods::translate);
        t.staticMethod("maketrans(x, y=, z=, /)", (vm, a) -> a.has(1) ? pairUp(vm, a) : byCodePoint(vm, a.get(0)));
    }

    /** The methods that bytes and bytearray have too. */
    static <T> void declareShared(TypeBuilder<T> t) {
        SearchMethods.declare(t);
        SplitMethods.declare(t);
        LayoutMethods.declare(t);
        CaseMethods.declare(t);
        t.def1("__mod__", PercentFormat::format);
        t.def1(
                "__rmod__",
                (vm, self, template) ->
                        t.type().isInstance(template) ? PercentFormat.format(vm, template, self) : Py.NOT_IMPLEMENTED);
    }

    private static Object construct(Vm vm, PyType type, Args a) {
        PyStr text = PyStr.EMPTY;
        if (a.has(1) || a.has(2)) {
            String encoding = a.text(1, "utf-8");
            String errors = a.text(2, "strict");
            String bytes = a.has(0) ? Buffers.find(vm, a.get(0)) : "";
            if (bytes == null) {
                throw Errors.type(
                        a.get(0) instanceof PyStr
                                ? "decoding str is not supported"
                                : "decoding to str: need a bytes-like object, " + Py.typeName(a.get(0)) + " found");
            }
            text = PyStr.of(Decoder.decode(vm, bytes, encoding, errors));
        } else if (a.has(0)) {
            text = a.get(0) instanceof Integer small
                    ? PyStr.of(small.toString())
                    : Conversions.text(vm, a.get(0), "__str__");
        }
        return type == PyStr.TYPE ? text : new PyStr(type, text.value());
    }

    private static Object translate(Vm vm, PyStr self, Object table) {
        String text = self.value();
        vm.charge(text.length());
        StringBuilder out = new StringBuilder();
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int code = text.codePointAt(at);
            Object mapped = PyNumber.unwrap(lookUp(vm, table, code));
            if (mapped instanceof PyStr replacement) {
                Limits.checkSize((long) out.length() + replacement.value().length());
                out.append(replacement.value());
            } else if (Ints.isInt(mapped)) {
                if (!Character.isValidCodePoint(Ints.clamp(mapped))) {
                    throw Errors.value("character mapping must be in range(0x110000)");
                }
                out.appendCodePoint(Ints.clamp(mapped));
            } else if (mapped != Py.NONE) {
                throw Errors.type("character mapping must return integer, None or str");
            }
        }
        vm.charge(out.length() >> 4);
        return PyStr.of(out.toString());
    }

    private static Object lookUp(Vm vm, Object table, Integer code) {
        if (table instanceof PyDict dict && dict.type() == PyDict.TYPE) {
            Object mapped = dict.get(vm, code);
            return mapped == null ? code : mapped;
        }
        try {
            return vm.getItem(table, code);
        } catch (PyError error) {
            error.rethrowUnless(Errors.LOOKUP_ERROR);
            return code;
        }
    }

    private static Object pairUp(Vm vm, Args a) {
        PyStr to = a.string(1);
        PyStr removed = a.has(2) ? a.string(2) : PyStr.EMPTY;
        if (!(a.get(0) instanceof PyStr from)) {
            throw Errors.type("first maketrans argument must be a string if there is a second argument");
        }
        if (from.length() != to.length()) {
            throw Errors.value("the first two maketrans arguments must have equal length");
        }
        vm.charge(from.length() + removed.length());
        PyDict table = new PyDict();
        for (int i = 0; i < from.length(); i++) {
            table.put(vm, from.codePointAt(i), to.codePointAt(i));
        }
        for (int i = 0; i < removed.length(); i++) {
            table.put(vm, removed.codePointAt(i), Py.NONE);
        }
        return table;
    }

    private static Object byCodePoint(Vm vm, Object source) {
        if (PyType.of(source) != PyDict.TYPE) {
            throw Errors.type("if you give only one argument to maketrans it must be a dict");
        }
        PyDict table = new PyDict();
        for (Object key : vm.each(source)) {
            if (key instanceof PyStr text && text.length() != 1) {
                throw Errors.value("string keys in translate table must be of length 1");
            }
            if (!(key instanceof PyStr) && !PyType.INT.isInstance(key)) {
                throw Errors.type("keys in translate table must be strings or integers");
            }
            table.put(vm, key instanceof PyStr text ? (Object) text.codePointAt(0) : key, vm.getItem(source, key));
        }
        return table;
    }
}
