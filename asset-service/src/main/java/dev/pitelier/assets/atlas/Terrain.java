package dev.pitelier.assets.atlas;

import dev.pitelier.assets.diagnostics.Suggestions;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.pack.AtlasData;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Tiles that join up, such as the edges and corners of the ground. Only the editor's brush reads these.
 *
 * @param tiles by frame or animation, the neighbours that it joins: one bit for each of {@link #NEIGHBOURS}
 */
public record Terrain(Map<String, Integer> tiles) {
    /** Clockwise from above, so that a corner stands between its two sides. */
    public static final List<String> NEIGHBOURS = List.of("n", "ne", "e", "se", "s", "sw", "w", "nw");

    private static final int[] ACROSS = {0, 1, 1, 1, 0, -1, -1, -1};
    private static final int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1};

    static Terrain read(TomlNode table, Set<String> known) {
        Map<String, Integer> tiles = new LinkedHashMap<>();
        for (TomlNode tile : table.entries()) {
            if (!known.contains(tile.key())) {
                throw tile.problem(
                        "this atlas has no frame \"" + tile.key() + "\"",
                        Suggestions.fix(tile.key(), known, "Add that frame, or take it out of the terrain."));
            }
            tiles.put(tile.key(), neighbours(tile));
        }
        return new Terrain(Collections.unmodifiableMap(tiles));
    }

    private static int neighbours(TomlNode tile) {
        int bits = 0;
        for (String word : tile.text().toLowerCase(Locale.ROOT).split("[\\s,]+", -1)) {
            if (word.isEmpty()) continue;
            if (!NEIGHBOURS.contains(word)) {
                throw tile.problem(
                        "\"" + word + "\" is not a neighbour", "Use any of " + String.join(" ", NEIGHBOURS) + ".");
            }
            bits |= 1 << NEIGHBOURS.indexOf(word);
        }
        return bits;
    }

    static TomlValue spell(int neighbours) {
        return TomlValue.of(IntStream.range(0, NEIGHBOURS.size())
                .filter(bit -> (neighbours >> bit & 1) != 0)
                .mapToObj(NEIGHBOURS::get)
                .collect(Collectors.joining(" ")));
    }

    /** Takes frames to be drawn as they join: each joins those that touch it on the sheet, across a thin gap too. */
    public static Terrain asDrawn(Map<String, AtlasData.Frame> frames) {
        Map<String, Integer> tiles = new LinkedHashMap<>();
        frames.forEach((name, frame) -> {
            int touching = 0;
            for (int bit = 0; bit < NEIGHBOURS.size(); bit++) {
                int x = frame.x() + frame.width() / 2 + ACROSS[bit] * frame.width();
                int y = frame.y() + frame.height() / 2 + DOWN[bit] * frame.height();
                if (frames.values().stream().anyMatch(other -> covers(other, x, y))) touching |= 1 << bit;
            }
            tiles.put(name, withoutLooseCorners(touching));
        });
        return new Terrain(Collections.unmodifiableMap(tiles));
    }

    private static boolean covers(AtlasData.Frame frame, int x, int y) {
        return x >= frame.x() && x < frame.x() + frame.width() && y >= frame.y() && y < frame.y() + frame.height();
    }

    /** A corner shows in a tile only when both its sides join. */
    private static int withoutLooseCorners(int neighbours) {
        int kept = neighbours;
        for (int corner = 1; corner < NEIGHBOURS.size(); corner += 2) {
            int sides = 1 << (corner - 1) | 1 << ((corner + 1) % NEIGHBOURS.size());
            if ((neighbours & sides) != sides) kept &= ~(1 << corner);
        }
        return kept;
    }
}
