package dev.pitelier.assets.diagnostics;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** "Did you mean" for misspelt names. */
public final class Suggestions {
    /** Keeps a file with thousands of mistakes and thousands of names from taking quadratic time. */
    private static final int MAX_CANDIDATES = 2_000;

    private Suggestions() {}

    /** The candidate nearest to {@code name}, if one is near enough to be a slip of the hand. */
    public static Optional<String> nearest(String name, Collection<String> candidates) {
        int best = Math.min(3, Math.max(name.length() > 3 ? 2 : 1, name.length() / 4)) + 1;
        var distance = new LevenshteinDistance(best - 1);
        String lower = name.toLowerCase(Locale.ROOT);
        String nearest = null;
        int seen = 0;
        for (String candidate : candidates) {
            if (++seen > MAX_CANDIDATES) break;
            int apart = distance.apply(lower, candidate.toLowerCase(Locale.ROOT));
            if (apart >= 0 && apart < best && !candidate.equals(name)) {
                best = apart;
                nearest = candidate;
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** A fix: the question when a candidate is near, and {@code otherwise} when none is. */
    public static String fix(String name, Collection<String> candidates, String otherwise) {
        return nearest(name, candidates)
                .map(near -> "Did you mean \"" + near + "\"?")
                .orElse(otherwise);
    }
}
