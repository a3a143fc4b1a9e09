package dev.pitelier.vm.object;

import java.util.HashMap;
import java.util.Map;

/** {@code id()} for one VM. Ids are handed out in order of asking, so that a run can be repeated exactly. */
public final class Identities {
    private static final long FIRST_ADDRESS = 0x7f00_0000_0000L;
    private static final int ALIGNMENT_BITS = 4;

    private final Map<Object, Integer> shared = new HashMap<>();
    private int last;

    /** Equal numbers and equal plain strings are identical, so their ids come from their values. */
    public long of(Object value) {
        if (value instanceof PyObject object && object.type() != PyStr.TYPE) {
            return FIRST_ADDRESS + ((long) serial(object) << ALIGNMENT_BITS);
        }
        long mixed = value instanceof Double real ? Double.doubleToLongBits(real) : 0;
        String text = value instanceof PyStr string
                ? "'" + string.value()
                : mixed == 0 && !(value instanceof Double) ? digits(value) : "f";
        for (int i = 0; i < text.length(); i++) {
            mixed = (mixed ^ (mixed >>> 29) ^ text.charAt(i)) * 0x9e3779b97f4a7c15L;
        }
        return (mixed >>> 11) | 1;
    }

    private static String digits(Object value) {
        return value instanceof Boolean flag
                ? (flag ? "True" : "False")
                : Ints.toBig(value).toString(16);
    }

    /** The id as reprs show it. */
    public String address(Object value) {
        return "0x" + Long.toHexString(of(value));
    }

    private int serial(PyObject object) {
        if (object.isShared()) {
            return shared.computeIfAbsent(object, unused -> ++last);
        }
        if (object.id == 0) {
            object.id = ++last;
        }
        return object.id;
    }
}
