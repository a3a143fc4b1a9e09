package dev.pitelier.ui.project;

import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** Turns what people call things into the names that files and Python want. */
public final class Names {
    private Names() {}

    /** "Big Gem" and "BigGem" give {@code big_gem}. */
    public static String snakeCase(String name) {
        String words = name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "_")
                .replaceAll("[^\\p{L}\\p{N}]+", "_")
                .replaceAll("^_|_$", "");
        return words.isEmpty() ? "node" : words.toLowerCase(Locale.ROOT);
    }

    /** {@code big_gem} gives "BigGem", which always starts with a letter. */
    public static String pascalCase(String name) {
        String joined = Arrays.stream(snakeCase(name).split("_"))
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
        return Character.isLetter(joined.charAt(0)) ? joined : "Node" + joined;
    }

    /** {@code Gem}, then {@code Gem2}, {@code Gem3}. */
    public static String free(String wanted, Collection<String> taken) {
        String name = wanted;
        for (int number = 2; taken.contains(name); number++) {
            name = wanted + number;
        }
        return name;
    }
}
