package dev.pitelier.assets.pictures;

import dev.pitelier.assets.project.ResPath;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A list of colours: GIMP's {@code .gpl}, or a {@code .hex} with one {@code rrggbb} a line. */
public final class PaletteFile {
    public static final int MOST_COLOURS = 256;

    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{6})");
    private static final Pattern DECIMAL = Pattern.compile("(\\d{1,3})\\s+(\\d{1,3})\\s+(\\d{1,3})(\\s.*)?");

    private PaletteFile() {}

    public static boolean isPalette(ResPath path) {
        return Set.of("gpl", "hex").contains(path.extension());
    }

    /** The first {@link #MOST_COLOURS} as {@code #rrggbb}. Headers, comments and other lines are passed over. */
    public static List<String> read(String text) {
        return text.replace("\uFEFF", "")
                .lines()
                .flatMap(line -> colour(line.strip()).stream())
                .distinct()
                .limit(MOST_COLOURS)
                .toList();
    }

    private static Optional<String> colour(String line) {
        Matcher hex = HEX.matcher(line);
        if (hex.matches()) return Optional.of("#" + hex.group(1).toLowerCase(Locale.ROOT));
        Matcher decimal = DECIMAL.matcher(line);
        if (!decimal.matches()) return Optional.empty();
        var colour = new StringBuilder("#");
        for (int channel = 1; channel <= 3; channel++) {
            colour.append(HexFormat.of().toHexDigits((byte) Math.min(255, Integer.parseInt(decimal.group(channel)))));
        }
        return Optional.of(colour.toString());
    }

    /** The text of a {@code .hex}. */
    public static String write(List<String> colours) {
        return read(String.join("\n", colours)).stream()
                .map(colour -> colour.substring(1) + "\n")
                .collect(Collectors.joining());
    }
}
