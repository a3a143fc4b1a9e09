package dev.pitelier.compiler.findings;

import org.jspecify.annotations.Nullable;

/** Finds the name that someone probably meant. */
final class Spelling {
    private Spelling() {}

    static @Nullable String nearest(String name, Iterable<String> known) {
        for (String candidate : known) {
            if (candidate.equalsIgnoreCase(name) && !candidate.equals(name)) {
                return candidate;
            }
        }
        return null;
    }
}
