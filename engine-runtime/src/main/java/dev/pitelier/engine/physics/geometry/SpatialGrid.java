package dev.pitelier.engine.physics.geometry;

import dev.pitelier.engine.spatial.BoxGrid;

/** Finds the hulls near a rectangle. */
public final class SpatialGrid<T extends SpatialGrid.Item<T>> extends BoxGrid<T> {
    /** What the grid holds. */
    public abstract static class Item<T extends Item<T>> extends BoxGrid.Item<T> {
        public final Hull hull = new Hull();
    }

    /** Adds the item, or follows its hull. */
    public void place(T item) {
        Hull hull = item.hull;
        place(item, hull.minX, hull.minY, hull.maxX, hull.maxY);
    }
}
