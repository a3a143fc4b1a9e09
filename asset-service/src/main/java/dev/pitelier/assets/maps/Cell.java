package dev.pitelier.assets.maps;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.toml.TomlValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One cell of a layer.
 *
 * @param frame a frame or an animation of the atlas; in an edit, null erases the cell
 * @param flips the bits of {@link TileCells}
 */
public record Cell(int column, int row, @Nullable String frame, int flips) {
    /** Each letter stands for the bit at its index. */
    static final String FLIP_LETTERS = "hvd";

    /** By row and then by column, as cells are written. */
    public static final Comparator<Cell> ORDER =
            Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column);

    /** One number for the column and the row, whose hash codes spread well. */
    long place() {
        return ((long) row << 32 | Integer.toUnsignedLong(column)) * 0x9E3779B97F4A7C15L;
    }

    /** {@code [3, 4, "grass"]}, or {@code [3, 4, "grass", "hv"]} if it is flipped. */
    TomlValue toToml() {
        List<TomlValue> items =
                new ArrayList<>(List.of(TomlValue.of(column), TomlValue.of(row), TomlValue.of(requireNonNull(frame))));
        var letters = new StringBuilder();
        for (int bit = 0; bit < FLIP_LETTERS.length(); bit++) {
            if ((flips >> bit & 1) != 0) letters.append(FLIP_LETTERS.charAt(bit));
        }
        if (!letters.isEmpty()) items.add(TomlValue.of(letters.toString()));
        return new TomlValue.Array(items);
    }
}
