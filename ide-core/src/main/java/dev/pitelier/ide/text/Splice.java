package dev.pitelier.ide.text;

import dev.pitelier.ide.rules.Refusal;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Replaces the UTF-16 units from {@code from} up to {@code to}. In a list, all refer to the text before any. */
public record Splice(int from, int to, String insert) {

    private static final int MAX_COMPARED_BY_WORD = 8_000;

    /** Applies splices that are in order and do not overlap, and refuses any others. */
    public static String apply(String text, List<Splice> splices) {
        check(splices, text.length());
        var result = new StringBuilder(text.length() + 16);
        int done = 0;
        for (Splice splice : splices) {

            result.append(text, done, splice.from).append(splice.insert);
            done = splice.to;
        }
        return result.append(text, done, text.length()).toString();
    }

    /** Refuses splices that are out of order, overlap, or reach past a text of this length. */
    public static void check(List<Splice> splices, int length) {
        int done = 0;
        for (Splice splice : splices) {
            if (splice.from < done || splice.to < splice.from || splice.to > length) {
                throw Refusal.invalid("The edit does not fit the file. Reload the page.");
            }
            done = splice.to;
        }
    }

    /** Splices that turn one text into another and leave unchanged lines and words alone, so that cursors stay where they are. */
    public static List<Splice> between(String before, String after) {
        Splice whole = new Splice(0, before.length(), after).trimmed(before);
        if (whole.from == whole.to && whole.insert.isEmpty()) {
            return List.of();
        }
        if (whole.from == whole.to || whole.insert.isEmpty()) {
            return List.of(whole);
        }
        return whole.split(before, Lines::diff)
                .flatMap(lines -> lines.to - lines.from + lines.insert.length() > MAX_COMPARED_BY_WORD
                        ? Stream.of(lines)
                        : lines.split(before, Lines::diffWords))
                .toList();
    }

    private Stream<Splice> split(String text, BiFunction<String, String, List<Splice>> diff) {
        return diff.apply(text.substring(from, to), insert).stream()
                .map(part -> new Splice(from + part.from, from + part.to, part.insert).trimmed(text));
    }

    /** The same change without the start and end that it leaves as they were. Never cuts a surrogate pair. */
    private Splice trimmed(String text) {
        int most = Math.min(to - from, insert.length());
        int head = 0;
        while (head < most && text.charAt(from + head) == insert.charAt(head)) {
            head++;
        }
        if (head > 0 && Character.isHighSurrogate(insert.charAt(head - 1))) {
            head--;
        }
        int tail = 0;
        while (tail < most - head && text.charAt(to - 1 - tail) == insert.charAt(insert.length() - 1 - tail)) {
            tail++;
        }
        if (tail > 0 && Character.isLowSurrogate(insert.charAt(insert.length() - tail))) {
            tail--;
        }
        return new Splice(from + head, to - tail, insert.substring(head, insert.length() - tail));
    }
}
