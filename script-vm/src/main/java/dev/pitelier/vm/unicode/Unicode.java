package dev.pitelier.vm.unicode;

import java.util.Arrays;

/** Properties of code points, as Python 3.12 sees them. */
public final class Unicode {
    public static final int ALPHA = 1;
    public static final int DECIMAL = 1 << 1;
    public static final int DIGIT = 1 << 2;
    public static final int NUMERIC = 1 << 3;
    public static final int SPACE = 1 << 4;
    public static final int PRINTABLE = 1 << 5;
    public static final int LOWER = 1 << 6;
    public static final int UPPER = 1 << 7;
    public static final int TITLE = 1 << 8;
    public static final int CASE_IGNORABLE = 1 << 9;
    public static final int NAME_START = 1 << 10;
    public static final int NAME_PART = 1 << 11;
    public static final int ALPHANUMERIC = ALPHA | NUMERIC;
    public static final int CASED = LOWER | UPPER | TITLE;

    private static final int[] RUN_STARTS;
    private static final int[] RUN_PROPERTIES;
    private static final int[] LATIN_1 = new int[256];

    static {
        int[] kinds = decode(UnicodeData.KINDS);
        int[] runs = decode(UnicodeData.RUNS);
        RUN_STARTS = new int[runs.length / 2];
        RUN_PROPERTIES = new int[runs.length / 2];
        int start = 0;
        for (int i = 0; i < RUN_STARTS.length; i++) {
            RUN_STARTS[i] = start;
            RUN_PROPERTIES[i] = kinds[runs[2 * i]];
            start += runs[2 * i + 1];
        }
        for (int code = 0; code < LATIN_1.length; code++) {
            LATIN_1[code] = RUN_PROPERTIES[runOf(code)];
        }
    }

    private Unicode() {}

    /** Whether a code point has any of the given properties. */
    public static boolean has(int code, int properties) {
        return ((code < LATIN_1.length ? LATIN_1[code] : RUN_PROPERTIES[runOf(code)]) & properties) != 0;
    }

    /** The value of a decimal digit of any script, or -1. Unicode keeps each script's ten together and in order. */
    public static int decimalValue(int code) {
        return has(code, DECIMAL) ? (code - RUN_STARTS[runOf(code)]) % 10 : -1;
    }

    public static boolean isIdentifier(String text) {
        int needed = NAME_START;
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            if (!has(text.codePointAt(at), needed)) {
                return false;
            }
            needed = NAME_PART;
        }
        return !text.isEmpty();
    }

    static int[] decode(String table) {
        int[] numbers = new int[table.length()];
        int count = 0;
        for (int i = 0; i < table.length(); i++) {
            char digit = table.charAt(i);
            numbers[count] = numbers[count] * 26 + (digit | 0x20) - 'a';
            count += digit >= 'a' ? 1 : 0;
        }
        return Arrays.copyOf(numbers, count);
    }

    private static int runOf(int code) {
        int low = 0;
        int high = RUN_STARTS.length;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (RUN_STARTS[middle] <= code) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
