package dev.pitelier.assets.toml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The canonical order of keys: those that Pite's formats put first, then the rest by their UTF-8 bytes. */
final class KeyOrder {
    private static final Comparator<String> BYTEWISE =
            (a, b) -> Arrays.compareUnsigned(a.getBytes(UTF_8), b.getBytes(UTF_8));

    /** An atlas's frames, so that {@code tile_2} stands before {@code tile_10} in a palette. */
    private static final Comparator<String> BY_NUMBER = Comparator.comparing(KeyOrder::stem, BYTEWISE)
            .thenComparingInt(String::length)
            .thenComparing(BYTEWISE);

    /** By the name of the table. No two of our formats give one name different orders. */
    private static final Map<String, List<String>> FIRST = Map.of(
            "",
                    List.of(
                            "format_version",
                            "root",
                            "texture",
                            "size",
                            "atlas",
                            "tile_size",
                            "one_way_frames",
                            "imported_from",
                            "node",
                            "instance",
                            "frames",
                            "animations",
                            "layer",
                            "shapes"),
            "node", List.of("id", "type", "name", "parent", "groups", "props", "script", "components"),
            "node.script", List.of("path", "class"),
            "node.components", List.of("path", "class", "enabled", "props"),
            "instance", List.of("scene", "parent", "prefix", "name", "overrides"),
            "asset", List.of("path", "uid", "hash", "size"),
            "layer",
                    List.of(
                            "name",
                            "visible",
                            "collision_enabled",
                            "collision_layer",
                            "collision_mask",
                            "solid_frames",
                            "offset",
                            "modulate",
                            "tiles"),
            "frames.*", List.of("x", "y", "w", "h"),
            "animations.*", List.of("frames", "fps", "loop"));

    private KeyOrder() {}

    /** The order of the keys in the table at {@code path}. */
    public static Comparator<String> of(List<?> path) {
        if (path.equals(List.of("frames"))) return BY_NUMBER;
        List<String> first = FIRST.getOrDefault(
                TomlText.keys(path),
                path.size() == 2 ? FIRST.getOrDefault(path.getFirst() + ".*", List.of()) : List.of());
        return Comparator.<String>comparingInt(key -> first.contains(key) ? first.indexOf(key) : first.size())
                .thenComparing(BYTEWISE);
    }

    private static String stem(String name) {
        int end = name.length();
        while (end > 0 && Character.isDigit(name.charAt(end - 1))) end--;
        return name.substring(0, end);
    }
}
