package dev.pitelier.engine.graphics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands out the room on a square texture, in rows of pictures of about the same height. */
public final class Shelves {
    private final int texture;
    private final int side;
    private final int gap;
    private final List<Shelf> shelves = new ArrayList<>();
    private int usedHeight;

    private static final class Shelf {
        int top;
        int height;
        int usedWidth;
    }

    /** Pictures are kept {@code gap} texels apart. */
    public Shelves(int texture, int side, int gap) {
        this.texture = texture;
        this.side = side;
        this.gap = gap;
    }

    /** A free place of this size, or null when there is none. */
    public @Nullable Picture place(int width, int height) {
        for (Shelf shelf : shelves) {
            // A picture much lower than its shelf would waste the room above it.
            if (height <= shelf.height && height >= shelf.height / 2 && shelf.usedWidth + width <= side) {
                return take(shelf, width, height);
            }
        }
        if (width > side || usedHeight + height > side) {
            return null;
        }
        Shelf shelf = new Shelf();
        shelf.top = usedHeight;
        shelf.height = Math.min(side - usedHeight, (height + 7) & ~7);
        usedHeight += shelf.height + gap;
        shelves.add(shelf);
        return take(shelf, width, height);
    }

    private Picture take(Shelf shelf, int width, int height) {
        Picture picture = new Picture(texture, side, side, shelf.usedWidth, shelf.top, width, height);
        shelf.usedWidth += width + gap;
        return picture;
    }
}
