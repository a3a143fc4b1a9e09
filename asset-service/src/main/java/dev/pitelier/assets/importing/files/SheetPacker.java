package dev.pitelier.assets.importing.files;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.media.Rasters;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.ImageData;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Lays pictures out on one new sheet, in rows, tallest first. */
public final class SheetPacker {
    /** @param paint draws the picture with its top-left corner at the frame's */
    private record Piece(String name, int width, int height, BiConsumer<BufferedImage, AtlasData.Frame> paint) {}

    public record Sheet(ImageData image, Map<String, AtlasData.Frame> frames) {}

    private final List<Piece> pieces = new ArrayList<>();

    public void add(String name, int width, int height, BiConsumer<BufferedImage, AtlasData.Frame> paint) {
        pieces.add(new Piece(name, width, height, paint));
    }

    /** Copies a part of an image. Pixels of the {@code clear} colour, given as {@code 0xRRGGBB} or -1, become transparent. */
    public static void copy(BufferedImage from, AtlasData.Frame part, BufferedImage to, int x, int y, int clear) {
        for (int line = 0; line < part.height(); line++) {
            int[] row = Rasters.row(from.getSubimage(part.x(), part.y() + line, part.width(), 1), 0);
            for (int i = 0; i < row.length; i++) row[i] = (row[i] & 0xffffff) == clear ? 0 : row[i];
            to.setRGB(x, y + line, row.length, 1, row, 0, row.length);
        }
    }

    /** @throws ProblemException if they do not fit on one image */
    public Sheet pack(ResPath source) {
        double area = pieces.stream()
                .mapToDouble(piece -> (double) piece.width() * piece.height())
                .sum();
        int rowWidth = Math.max(pieces.stream().mapToInt(Piece::width).max().orElse(1), (int)
                Math.min(Limits.IMAGE_SIDE, Math.ceil(Math.sqrt(area) * 1.2)));
        Map<String, AtlasData.Frame> frames = new LinkedHashMap<>();
        int x = 0;
        int y = 0;
        int width = 1;
        int height = 1;
        for (Piece piece : pieces.stream()
                .sorted(Comparator.comparingInt(Piece::height).reversed())
                .toList()) {
            if (x + piece.width() > rowWidth) {
                x = 0;
                y = height;
            }
            frames.put(piece.name(), new AtlasData.Frame(x, y, piece.width(), piece.height()));
            x += piece.width();
            width = Math.max(width, x);
            height = Math.max(height, y + piece.height());
            if (Math.max(width, height) > Limits.IMAGE_SIDE) {
                throw new ProblemException(
                        Diagnostic.Kind.ASSET,
                        source.location(),
                        "its pictures do not fit on one sheet within the limit of 8,192 pixels a side",
                        "Use fewer or smaller ones, or split the file.");
            }
        }
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        pieces.forEach(piece -> piece.paint().accept(image, requireNonNull(frames.get(piece.name()))));
        return new Sheet(Rasters.toPng(image), frames);
    }
}
