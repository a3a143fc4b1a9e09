package dev.pitelier.vm.object;

/** Finds text in text, in linear time: the platform's search takes the product of the two lengths at worst. */
public final class Search {
    private static final int SHORT_NEEDLE = 16;

    private Search() {}

    /** The offset of the first occurrence that lies between two offsets, or -1. */
    public static int first(Vm vm, String text, String needle, int from, int to) {
        if (needle.length() > to - from) {
            return -1;
        }
        int found = needle.length() <= SHORT_NEEDLE && to == text.length()
                ? text.indexOf(needle, from)
                : scan(text, needle, from, to, 1);
        vm.charge(((found < 0 ? to : found + needle.length()) - from) >> 4);
        return found;
    }

    public static int last(Vm vm, String text, String needle, int from, int to) {
        if (needle.length() > to - from) {
            return -1;
        }
        int found = scan(text, needle, to - 1, from - 1, -1);
        vm.charge((to - Math.max(found, from)) >> 4);
        return found;
    }

    /** Knuth, Morris and Pratt's search, in either direction. */
    private static int scan(String text, String needle, int start, int stop, int step) {
        int origin = step > 0 ? 0 : needle.length() - 1;
        int[] borders = new int[needle.length() + 1];
        for (int i = 1; i < needle.length(); i++) {
            borders[i + 1] = extend(needle, origin, step, borders, borders[i], needle.charAt(origin + i * step));
        }
        int at = start;
        for (int matched = 0; matched < needle.length(); at += step) {
            if (at == stop) {
                return -1;
            }
            matched = extend(needle, origin, step, borders, matched, text.charAt(at));
        }
        return step > 0 ? at - needle.length() : at + 1;
    }

    private static int extend(String needle, int origin, int step, int[] borders, int matched, char next) {
        int length = matched;
        while (length > 0 && needle.charAt(origin + length * step) != next) {
            length = borders[length];
        }
        return needle.charAt(origin + length * step) == next ? length + 1 : 0;
    }
}
