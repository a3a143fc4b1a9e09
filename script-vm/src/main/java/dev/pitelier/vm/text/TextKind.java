package dev.pitelier.vm.text;

import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Limits;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.Vm;
import dev.pitelier.vm.unicode.Unicode;
import org.jspecify.annotations.Nullable;

/** What differs between str, bytes and bytearray. They share their methods by holding a byte as a Latin-1 character. */
enum TextKind {
    STR,
    BYTES,
    BYTE_ARRAY;

    static TextKind of(Object self) {
        return self instanceof PyStr ? STR : self instanceof PyBytes ? BYTES : BYTE_ARRAY;
    }

    /** The characters of a str, bytes or bytearray. */
    static String text(Object self) {
        return self instanceof PyStr text ? text.value() : ((PyBinary) self).text();
    }

    /** As {@link #text}, paying for one pass over them. */
    static String scan(Vm vm, Object self) {
        String text = text(self);
        vm.charge(text.length() >> 3);
        return text;
    }

    static int length(Object self) {
        return self instanceof PyStr text ? text.length() : ((PyBinary) self).size();
    }

    Object make(String text) {
        Limits.checkSize(text.length());
        return this == STR ? PyStr.of(text) : this == BYTES ? PyBytes.ofLatin1(text) : PyByteArray.of(text);
    }

    /** As {@link #make}, but a plain bytes that a method has left as it was is its own result. */
    static Object changed(Object self, String text) {
        return self instanceof PyBytes bytes
                        && bytes.type() == PyBytes.TYPE
                        && bytes.text().equals(text)
                ? self
                : of(self).make(text);
    }

    /** The characters of an argument that may be mixed with this kind, or null. */
    @Nullable
    String find(Vm vm, Object value) {
        if (this == STR) {
            return value instanceof PyStr text ? text.value() : null;
        }
        return Buffers.find(vm, value);
    }

    /** As {@link #find}, or TypeError. For str, the complaint is followed by the name of the value's type. */
    String require(Vm vm, Object value, String complaint) {
        String text = find(vm, value);
        if (text == null) {
            throw this == STR ? Errors.type(complaint + Py.typeName(value)) : Buffers.refusal(value);
        }
        return text;
    }

    String require(Vm vm, Object value) {
        return require(vm, value, "must be str, not ");
    }

    /** As {@link Unicode#has}. Bytes know only ASCII, where the four separators from 0x1c are not spaces. */
    boolean has(int code, int properties) {
        return (this == STR || code < 0x1c || (code >= ' ' && code < 0x80)) && Unicode.has(code, properties);
    }

    boolean isSpace(char code) {
        return (code <= ' ' || code >= 0x80) && has(code, Unicode.SPACE);
    }
}
