package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Conversions;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Hooks;
import dev.pitelier.vm.object.Iteration;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyError;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Vm;
import org.jspecify.annotations.Nullable;

/** Reads the bytes of whatever can stand for some. They come back as Latin-1 characters. */
public final class Buffers {
    private Buffers() {}

    /** The contents of a bytes-like object, or null for any other. */
    public static @Nullable String find(Vm vm, Object value) {
        if (value instanceof PyBinary bytes) {
            vm.charge(bytes.size() >> 6);
            return bytes.text();
        }
        return PyType.of(value).lookup("__buffer__") == null
                ? null
                : PyMemoryView.of(vm, value).text(vm);
    }

    public static String require(Vm vm, Object value) {
        String bytes = find(vm, value);
        if (bytes == null) {
            throw refusal(value);
        }
        return bytes;
    }

    static PyError refusal(Object value) {
        return Errors.type("a bytes-like object is required, not '" + Py.typeName(value) + "'");
    }

    /** The result of {@code __bytes__}, or null if there is no such hook. */
    static @Nullable String fromHook(Vm vm, Object value) {
        Object result = Hooks.tryCall(vm, value, "__bytes__");
        if (result != null && !(result instanceof PyBytes)) {
            throw Errors.type("__bytes__ returned non-bytes (type " + Py.typeName(result) + ")");
        }
        return result == null ? null : TextKind.text(result);
    }

    /** What the arguments source, encoding and errors of a constructor stand for. */
    static String fromArguments(Vm vm, Args a, TextKind kind) {
        Object source = a.get(0);
        if (a.has(1) && source instanceof PyStr text) {
            return Encoder.encode(vm, text, a.text(1), a.text(2, "strict"));
        }
        if (a.has(1) || (a.has(2) && !(source instanceof PyStr))) {
            throw Errors.type((a.has(1) ? "encoding" : "errors") + " without a string argument");
        }
        String own = !a.has(0) ? "" : kind == TextKind.BYTES ? fromHook(vm, source) : null;
        if (own != null) {
            return own;
        }
        if (source instanceof PyStr) {
            throw Errors.type("string argument without an encoding");
        }
        if (source instanceof PyBinary || !Conversions.isIndex(source)) {
            return fromItems(vm, source, kind);
        }
        int count = Counts.of(vm, source);
        if (count < 0) {
            throw Errors.value("negative count");
        }
        return "\0".repeat(Counts.afford(vm, count));
    }

    static String fromItems(Vm vm, Object source, TextKind kind) {
        String refusal = "cannot convert '" + Py.typeName(source) + "' object to "
                + (kind == TextKind.BYTES ? "bytes" : "bytearray");
        if (source instanceof PyStr) {
            throw Errors.type(refusal);
        }
        return fromItems(vm, source, kind == TextKind.BYTES ? "bytes" : "byte", refusal);
    }

    /** The contents of a bytes-like object or of an iterable of small integers. */
    static String fromItems(Vm vm, Object source, String subject, String refusal) {
        String bytes = find(vm, source);
        if (bytes != null) {
            return bytes;
        }
        if (!Iteration.isIterable(source)) {
            throw Errors.type(refusal);
        }
        StringBuilder out = new StringBuilder();
        for (Object item : vm.each(source)) {
            Limits.checkSize(
                    out.append((char) PyBinary.toByte(vm, item, subject)).length());
        }
        return out.toString();
    }
}
