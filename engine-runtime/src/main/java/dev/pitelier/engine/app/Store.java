package dev.pitelier.engine.app;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Components of one class, packed in a dense array and found by entity in constant time. Removing one moves the last
 * into its place, so a loop that removes should count down.
 */
public final class Store<T> {
    /** What a query does with each entity that it finds. */
    @FunctionalInterface
    public interface Visitor<A, B> {
        void visit(int entity, A first, B second);
    }

    private final List<T> values = new ArrayList<>();
    private int[] entities = new int[16];
    /** Each entity's index plus one, so that zero means absent. */
    private int[] places = new int[16];

    Store() {}

    public int size() {
        return values.size();
    }

    public T valueAt(int index) {
        return values.get(index);
    }

    public int entityAt(int index) {
        return entities[index];
    }

    /** The entity's component; null also for a negative entity, which is what a node outside the tree has. */
    public @Nullable T get(int entity) {
        int place = placeOf(entity);
        return place == 0 ? null : values.get(place - 1);
    }

    public void put(int entity, T component) {
        int place = placeOf(entity);
        if (place != 0) {
            values.set(place - 1, component);
            return;
        }
        if (entity >= places.length) {
            places = Arrays.copyOf(places, Math.max(entity + 1, places.length * 2));
        }
        if (values.size() == entities.length) {
            entities = Arrays.copyOf(entities, entities.length * 2);
        }
        entities[values.size()] = entity;
        values.add(component);
        places[entity] = values.size();
    }

    /** Removes the entity's component and returns it. */
    public @Nullable T remove(int entity) {
        int place = placeOf(entity);
        if (place == 0) {
            return null;
        }
        int last = values.size() - 1;
        T removed = values.set(place - 1, values.get(last));
        values.remove(last);
        entities[place - 1] = entities[last];
        places[entities[last]] = place;
        places[entity] = 0;
        return removed;
    }

    /** Visits each entity that is in both stores, at the cost of the smaller one. */
    public <U> void query(Store<U> other, Visitor<T, U> visitor) {
        Store<?> smaller = size() <= other.size() ? this : other;
        for (int i = smaller.size() - 1; i >= 0; i--) {
            int entity = smaller.entityAt(i);
            T first = get(entity);
            U second = other.get(entity);
            if (first != null && second != null) {
                visitor.visit(entity, first, second);
            }
        }
    }

    private int placeOf(int entity) {
        return entity >= 0 && entity < places.length ? places[entity] : 0;
    }
}
