package dev.pitelier.assets.toml;

import java.util.List;

/** Replaces {@code [start, end)} of a text. */
public record Splice(int start, int end, String text) {
    /** Applies splices that are in order and do not overlap. All offsets are into {@code original}. */
    public static String apply(String original, List<Splice> splices) {
        var out = new StringBuilder(original.length() + 64);
        int at = 0;
        for (Splice splice : splices) {
            out.append(original, at, splice.start).append(splice.text);
            at = splice.end;
        }
        return out.append(original, at, original.length()).toString();
    }

    /** The smallest one splice that turns {@code before} into {@code after}. */
    static Splice between(String before, String after) {
        int most = Math.min(before.length(), after.length());
        int head = 0;
        while (head < most && before.charAt(head) == after.charAt(head)) head++;
        if (head > 0 && Character.isHighSurrogate(before.charAt(head - 1))) head--;
        int tail = 0;
        while (tail < most - head
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) tail++;
        if (tail > 0 && Character.isLowSurrogate(before.charAt(before.length() - tail))) tail--;
        return new Splice(head, before.length() - tail, after.substring(head, after.length() - tail));
    }
}
