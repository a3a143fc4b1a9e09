package dev.pitelier.engine.physics;

/** Two shapes that overlap or touch. It stands in the lists of both, and is reused. */
final class Touch {
    Shape first;
    Shape second;
    private int placeInFirst;
    private int placeInSecond;

    /** The last tick in which it was found to hold. */
    int seenTick;

    Touch(Shape first, Shape second) {
        this.first = first;
        this.second = second;
    }

    Shape other(Shape one) {
        return one == first ? second : first;
    }

    void link() {
        placeInFirst = first.touches.size();
        first.touches.add(this);
        placeInSecond = second.touches.size();
        second.touches.add(this);
    }

    void unlink() {
        leave(first, placeInFirst);
        leave(second, placeInSecond);
    }

    /** While it is unlinked: whether other shapes of the same two colliders touch. */
    boolean hasTwin() {
        // Terrain is always second, and keeps its touches on none of its pieces.
        boolean fromSecond =
                second.collider.kind != Collider.Kind.TERRAIN && second.touches.size() < first.touches.size();
        Collider from = fromSecond ? second.collider : first.collider;
        Collider to = fromSecond ? first.collider : second.collider;
        for (int i = 0; i < from.shapes.size(); i++) {
            Shape shape = from.shapes.get(i);
            for (int j = 0; j < shape.touches.size(); j++) {
                if (shape.touches.get(j).other(shape).collider == to) {
                    return true;
                }
            }
        }
        return false;
    }

    private void leave(Shape shape, int place) {
        Touch last = shape.touches.remove(shape.touches.size() - 1);
        if (last == this) {
            return;
        }
        shape.touches.set(place, last);
        if (last.first == shape) {
            last.placeInFirst = place;
        } else {
            last.placeInSecond = place;
        }
    }
}
