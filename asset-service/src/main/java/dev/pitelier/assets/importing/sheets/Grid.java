package dev.pitelier.assets.importing.sheets;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.engine.pack.AtlasData;
import java.util.stream.IntStream;

/**
 * How a sheet is cut, in pixels.
 *
 * @param margin around the whole sheet
 * @param spacing between cells
 */
public record Grid(int width, int height, int margin, int spacing) {
    /** @throws ProblemException unless the cells have a size and the rest is not negative */
    public Grid {
        if (Math.min(width, height) < 1
                || Math.min(margin, spacing) < 0
                || IntStream.of(width, height, margin, spacing).anyMatch(side -> side > Limits.IMAGE_SIDE)) {
            throw new ProblemException(
                    Diagnostic.Kind.ASSET,
                    Location.PROJECT,
                    "this grid has a size that is out of range",
                    "Give cells of 1 to 8,192 pixels a side, and no negative margin or spacing.");
        }
    }

    public int columns(int sheetWidth) {
        return Math.max(0, (sheetWidth - margin + spacing) / (width + spacing));
    }

    public int rows(int sheetHeight) {
        return Math.max(0, (sheetHeight - margin + spacing) / (height + spacing));
    }

    public AtlasData.Frame cell(int column, int row) {
        return new AtlasData.Frame(
                margin + column * (width + spacing), margin + row * (height + spacing), width, height);
    }
}
