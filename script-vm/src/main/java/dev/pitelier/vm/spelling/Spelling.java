package dev.pitelier.vm.spelling;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Guesses what a misspelt name meant. */
public final class Spelling {
    /** An edit costs this much, and a change of letter case only 1. */
    private static final int EDIT = 2;

    private static final int MAX_NAME = 40;

    private Spelling() {}

    /** The candidate that is closest to a misspelt name, or null if none is within about a third of its length. */
    public static @Nullable String nearest(String wrong, Collection<String> candidates) {
        String best = null;
        int bestDistance = Integer.MAX_VALUE;
        for (String candidate : candidates) {
            if (!candidate.equals(wrong)
                    && !candidate.startsWith(".")
                    && candidate.length() <= MAX_NAME
                    && wrong.length() <= MAX_NAME) {
                int distance = distance(wrong, candidate);
                if (distance < bestDistance && distance <= (wrong.length() + candidate.length() + 3) * EDIT / 6) {
                    best = candidate;
                    bestDistance = distance;
                }
            }
        }
        return best;
    }

    private static int distance(String a, String b) {
        int[] row = new int[b.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j * EDIT;
        }
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0];
            row[0] += EDIT;
            for (int j = 0; j < b.length(); j++) {
                char x = a.charAt(i);
                char y = b.charAt(j);
                int replace = diagonal + (x == y ? 0 : (x ^ y) == ('a' ^ 'A') ? 1 : EDIT);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replace, Math.min(row[j], diagonal) + EDIT);
            }
        }
        return row[b.length()];
    }
}
