package dev.pitelier.vm.object;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A str. It keeps a Java string and is indexed by code point. It is immutable, and a literal one may be a static
 * constant. Two halves of a surrogate pair that meet become one character.
 */
public final class PyStr extends PyObject {
    public static final PyType TYPE = PyType.<PyStr>define("str", t -> CoreMembers.ALL.ofStr(t));
    public static final PyStr EMPTY = new PyStr(TYPE, "");

    /** From this length on, {@code s += t} appends to a shared buffer, so that a loop of them takes linear time. */
    private static final int BUFFER_FROM = 256;

    private static final byte UNKNOWN = 0;
    private static final byte ONLY_ASCII = 1;
    private static final byte WIDER = 2;

    private static final PyStr[] ASCII = new PyStr[128];

    static {
        for (int c = 0; c < ASCII.length; c++) {
            ASCII[c] = new PyStr(TYPE, String.valueOf((char) c));
            ASCII[c].letter = (byte) c;
        }
    }

    /** Null until it is needed, in a string that is the start of a buffer. */
    private @Nullable String value;

    private @Nullable Prefix prefix;

    /** The number of code points, or -1 until it is needed. */
    private int length = -1;

    /** The offset of each code point, made when a string with surrogate pairs is first indexed. */
    private volatile int @Nullable [] offsets;

    /** The hash, or 0 until it is needed. */
    private int hash;

    /** What {@link #isAscii} has found. */
    private byte repertoire;

    /** In the shared strs of one ASCII character, that character. Otherwise 0. */
    private byte letter;

    private record Prefix(StringBuilder buffer, int units) {}

    /** For an instance of a subclass. Otherwise use {@link #of}. */
    public PyStr(PyType type, String value) {
        super(type);
        this.value = value;
    }

    private PyStr(StringBuilder buffer) {
        super(TYPE);
        prefix = new Prefix(buffer, buffer.length());
    }

    public static PyStr of(String value) {
        return value.length() == 1 && value.charAt(0) < ASCII.length ? ASCII[value.charAt(0)] : new PyStr(TYPE, value);
    }

    public static PyStr ofCodePoint(int codePoint) {
        return codePoint < ASCII.length ? ASCII[codePoint] : new PyStr(TYPE, new String(Character.toChars(codePoint)));
    }

    /** The decimal digits of an int. TeaVM's own conversion goes through a StringBuilder, at several times the cost. */
    public static PyStr ofInt(int number) {
        if (number < 10) {
            return number < 0 ? of(Integer.toString(number)) : ASCII['0' + number];
        }
        char[] digits = new char[10];
        int start = digits.length;
        for (int rest = number; rest > 0; rest /= 10) {
            digits[--start] = (char) ('0' + rest % 10);
        }
        return new PyStr(TYPE, new String(digits, start, digits.length - start));
    }

    /** The code of a str that is known to be one ASCII character, or else 0. */
    public int letter() {
        return letter;
    }

    public String value() {
        String text = value;
        if (text == null) {
            Prefix start = Objects.requireNonNull(prefix);
            text = start.buffer.substring(0, start.units);
            value = text;
        }
        return text;
    }

    public int hash() {
        if (hash == 0) {
            hash = Hashes.ofText(value());
        }
        return hash;
    }

    /** The number of code points. */
    public int length() {
        if (length < 0) {
            String text = value();
            length = isAscii() ? text.length() : text.codePointCount(0, text.length());
        }
        return length;
    }

    public boolean isAscii() {
        if (repertoire == UNKNOWN) {
            String text = value();
            int bits = 0;
            for (int i = 0; i < text.length(); i++) {
                bits |= text.charAt(i);
            }
            repertoire = bits < ASCII.length ? ONLY_ASCII : WIDER;
        }
        return repertoire == ONLY_ASCII;
    }

    /** Where in {@link #value} the code point at an index starts. The index may be the length. */
    public int offset(int index) {
        return length() == value().length() ? index : offsets()[index];
    }

    /** The index of the code point that starts at an offset in {@link #value}. */
    public int indexAt(int offset) {
        if (length() == value().length()) {
            return offset;
        }
        int found = Arrays.binarySearch(offsets(), offset);
        return found < 0 ? ~found - 1 : found;
    }

    public int codePointAt(int index) {
        return value().codePointAt(offset(index));
    }

    /** The code points from start up to end, which must be in range. */
    public PyStr substring(int start, int end) {
        return start >= end ? EMPTY : of(value().substring(offset(start), offset(end)));
    }

    /** {@code this[key]}. */
    public PyStr getItem(Vm vm, Object key) {
        if (key instanceof PySlice slice) {
            PySlice.Indices range = slice.indices(vm, length());
            vm.charge(range.count() >> 5);
            if (range.step() == 1) {
                return substring(range.start(), range.start() + range.count());
            }
            StringBuilder picked = new StringBuilder();
            for (int i = 0; i < range.count(); i++) {
                picked.appendCodePoint(codePointAt(range.at(i)));
            }
            return of(picked.toString());
        }
        if (!Conversions.isIndex(key)) {
            throw Errors.type("string indices must be integers, not '" + Py.typeName(key) + "'");
        }
        return ofCodePoint(codePointAt(Items.position(vm, key, length(), "string index out of range")));
    }

    public boolean contains(Vm vm, PyStr part) {
        return Search.first(vm, value(), part.value(), 0, value().length()) >= 0;
    }

    /** {@code this + other}. */
    public PyStr concat(Vm vm, PyStr other) {
        String tail = other.value();
        int units = prefix == null ? value().length() : prefix.units;
        int total = Limits.checkSize((long) units + tail.length());
        if (total < BUFFER_FROM || tail.length() > units) {
            vm.charge(total >> 6);
            return of(value().concat(tail));
        }
        boolean atEnd = prefix != null && prefix.buffer.length() == units;
        vm.charge((atEnd ? tail.length() : total) >> 6);
        PyStr joined = new PyStr((atEnd && prefix != null ? prefix.buffer : new StringBuilder(value())).append(tail));
        if (tail.isEmpty() || !Character.isLowSurrogate(tail.charAt(0))) {
            joined.length = length() + other.length();
        }
        return joined;
    }

    /** Orders by code point, which UTF-16 order is not. */
    public int order(PyStr other) {
        if (letter != 0 && other.letter != 0) {
            return letter - other.letter;
        }
        String a = value();
        String b = other.value();
        int common = Math.min(a.length(), b.length());
        for (int i = 0; i < common; i++) {
            if (a.charAt(i) != b.charAt(i)) {
                return a.codePointAt(i) - b.codePointAt(i);
            }
        }
        return a.length() - b.length();
    }

    private int[] offsets() {
        int[] table = offsets;
        if (table == null) {
            table = new int[length() + 1];
            for (int i = 0; i < length; i++) {
                table[i + 1] = table[i] + Character.charCount(value().codePointAt(table[i]));
            }
            offsets = table;
        }
        return table;
    }

    @Override
    public String toString() {
        return value();
    }
}
