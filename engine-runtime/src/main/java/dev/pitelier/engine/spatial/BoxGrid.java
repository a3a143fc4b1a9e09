package dev.pitelier.engine.spatial;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the boxes near a rectangle, in a world of any size, without allocating.
 *
 * <p>There is a grid for each power of four. A box stands in one cell only: that of its top-left corner, in the finest
 * grid whose cells are as large as it is. So a move costs the same for any box, and a search looks one box's width
 * further up and left. Cells share the buckets of one hash table, so empty space costs nothing.
 */
public class BoxGrid<T extends BoxGrid.Item<T>> {
    private static final double FINEST_CELL = 32;
    private static final int LEVELS = 16;

    /** Cell numbers stay within this, because casts of larger doubles differ between targets. */
    private static final double FARTHEST_CELL = 1 << 30;

    /** What a grid holds. The links live here so that moving allocates nothing. */
    public abstract static class Item<T extends Item<T>> {
        double minX;
        double minY;
        double maxX;
        double maxY;

        @Nullable
        T next;

        @Nullable
        T previous;

        int level = -1;
        int column;
        int row;
        int slot;

        /** Bits that a search can ask for. */
        public int layer;

        /** Whether it is in a grid with exactly this box. */
        public final boolean standsAt(double left, double top, double right, double bottom) {
            return isInGrid() && minX == left && minY == top && maxX == right && maxY == bottom;
        }

        public final boolean isInGrid() {
            return level >= 0;
        }
    }

    private static final class Level<T> {
        final List<T> items = new ArrayList<>();
        final double cell;

        /** The widest and tallest box that has stood here, which is how far a search must look back. */
        double reachX;

        double reachY;

        Level(double cell) {
            this.cell = cell;
        }

        int cellOf(double coordinate) {
            double index = Math.floor(coordinate / cell);
            return (int) (index < -FARTHEST_CELL ? -FARTHEST_CELL : index > FARTHEST_CELL ? FARTHEST_CELL : index);
        }
    }

    private final List<Level<T>> levels = new ArrayList<>();
    private List<@Nullable T> buckets = emptyBuckets(64);
    private int size;

    public boolean isEmpty() {
        return size == 0;
    }

    /** Adds the item with this box, or moves it there. */
    public void place(T item, double minX, double minY, double maxX, double maxY) {
        item.minX = minX;
        item.minY = minY;
        item.maxX = maxX;
        item.maxY = maxY;
        double width = maxX - minX;
        double height = maxY - minY;
        int depth = 0;
        for (double cell = FINEST_CELL; (cell < width || cell < height) && depth < LEVELS - 1; cell *= 4) {
            depth++;
        }
        while (levels.size() <= depth) {
            levels.add(new Level<>(levels.isEmpty() ? FINEST_CELL : levels.get(levels.size() - 1).cell * 4));
        }
        Level<T> level = levels.get(depth);
        level.reachX = width > level.reachX ? width : level.reachX;
        level.reachY = height > level.reachY ? height : level.reachY;
        int column = level.cellOf(item.minX);
        int row = level.cellOf(item.minY);
        if (item.level == depth && item.column == column && item.row == row) {
            return;
        }
        remove(item);
        if (++size * 2 > buckets.size()) {
            grow();
        }
        item.level = depth;
        item.column = column;
        item.row = row;
        item.slot = level.items.size();
        level.items.add(item);
        link(item);
    }

    public void remove(T item) {
        if (!item.isInGrid()) {
            return;
        }
        if (item.previous == null) {
            buckets.set(bucketOf(item.level, item.column, item.row), item.next);
        } else {
            item.previous.next = item.next;
        }
        if (item.next != null) {
            item.next.previous = item.previous;
        }
        List<T> items = levels.get(item.level).items;
        T last = items.remove(items.size() - 1);
        if (last != item) {
            last.slot = item.slot;
            items.set(item.slot, last);
        }
        item.next = null;
        item.previous = null;
        item.level = -1;
        size--;
    }

    /** Appends every item that has a layer in {@code mask} and whose bounds touch the rectangle. */
    public void search(double minX, double minY, double maxX, double maxY, int mask, List<T> found) {
        for (int depth = 0; depth < levels.size(); depth++) {
            Level<T> level = levels.get(depth);
            int population = level.items.size();
            if (population == 0) {
                continue;
            }
            int left = level.cellOf(minX - level.reachX);
            int top = level.cellOf(minY - level.reachY);
            int right = level.cellOf(maxX);
            int bottom = level.cellOf(maxY);
            if (((double) right - left + 1) * ((double) bottom - top + 1) > population) {
                for (int i = 0; i < population; i++) {
                    collect(level.items.get(i), minX, minY, maxX, maxY, mask, found);
                }
                continue;
            }
            for (int row = top; row <= bottom; row++) {
                for (int column = left; column <= right; column++) {
                    for (T item = buckets.get(bucketOf(depth, column, row)); item != null; item = item.next) {
                        if (item.column == column && item.row == row && item.level == depth) {
                            collect(item, minX, minY, maxX, maxY, mask, found);
                        }
                    }
                }
            }
        }
    }

    private void collect(T item, double minX, double minY, double maxX, double maxY, int mask, List<T> found) {
        if ((item.layer & mask) != 0
                && item.minX <= maxX
                && item.maxX >= minX
                && item.minY <= maxY
                && item.maxY >= minY) {
            found.add(item);
        }
    }

    private void link(T item) {
        int bucket = bucketOf(item.level, item.column, item.row);
        T first = buckets.get(bucket);
        item.previous = null;
        item.next = first;
        if (first != null) {
            first.previous = item;
        }
        buckets.set(bucket, item);
    }

    private void grow() {
        buckets = emptyBuckets(buckets.size() * 2);
        for (Level<T> level : levels) {
            level.items.forEach(this::link);
        }
    }

    private int bucketOf(int depth, int column, int row) {
        int hash = column * 0x9E3779B1 + row * 0x85EBCA77 + depth * 0xC2B2AE3D;
        return (hash ^ hash >>> 15) & (buckets.size() - 1);
    }

    private static <T> List<@Nullable T> emptyBuckets(int count) {
        List<@Nullable T> empty = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            empty.add(null);
        }
        return empty;
    }
}
