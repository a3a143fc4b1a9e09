package dev.pitelier.vm.text;

import dev.pitelier.vm.Vm;

/** Finds text in text. The worst case is the product of the two lengths, so it answers to the budget. */
public final class Search {
    /** The platform's own search is given no more of a needle than this. */
    private static final int HEAD = 16;

    private Search() {}

    /** The offset of the first occurrence that lies between two offsets, or -1. */
    public static int first(Vm vm, String text, String needle, int from, int to) {
        String head = needle.length() <= HEAD ? needle : needle.substring(0, HEAD);
        for (int at = from; at <= to - needle.length(); at++) {
            int found = to == text.length() ? text.indexOf(head, at) : text.startsWith(head, at) ? at : -1;
            vm.charge(to == text.length() ? ((found < 0 ? to : found) - at) >> 4 : (at & 7) / 7);
            if (found < 0 && to == text.length()) {
                break;
            }
            if (found >= 0 && (head == needle || occursAt(vm, text, needle, found))) {
                return found;
            }
            at = Math.max(at, found);
        }
        return -1;
    }

    static int last(Vm vm, String text, String needle, int from, int to) {
        for (int at = to - needle.length(); at >= from; at--) {
            if (occursAt(vm, text, needle, at)) {
                return at;
            }
        }
        return -1;
    }

    private static boolean occursAt(Vm vm, String text, String needle, int at) {
        int same = 0;
        while (same < needle.length() && at + same < text.length() && text.charAt(at + same) == needle.charAt(same)) {
            same++;
        }
        vm.charge((same + (at & 7) + 1) >> 3);
        return same == needle.length();
    }
}
