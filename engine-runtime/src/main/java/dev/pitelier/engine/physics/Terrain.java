package dev.pitelier.engine.physics;

import java.util.ArrayList;
import java.util.List;

/** Frictionless solid pieces in one node's space, which count as one body with one shape. */
public final class Terrain {
    /** Pieces that come and go together, such as those of one chunk of a map. */
    public final class Patch {
        private final List<Shape> pieces = new ArrayList<>();

        private Patch() {}

        public void addBox(double left, double top, double right, double bottom, boolean oneWay) {
            Shape piece = new Shape(collider, collider.node);
            piece.local.setBox(left, top, right, bottom);
            add(piece, oneWay);
        }

        /** Takes x, y pairs. False, with nothing added, when they are not a convex polygon. */
        public boolean addPolygon(double[] points, boolean oneWay) {
            Shape piece = new Shape(collider, collider.node);
            boolean convex = piece.local.setPolygon(points);
            if (convex) {
                add(piece, oneWay);
            }
            return convex;
        }

        public void clear() {
            for (int i = 0; i < pieces.size() && !collider.gone; i++) {
                space.disturb(pieces.get(i));
                space.remove(pieces.get(i));
            }
            pieces.clear();
        }

        private void add(Shape piece, boolean oneWay) {
            piece.oneWay = oneWay;
            piece.identity = identity;
            pieces.add(piece);
            space.add(piece);
        }
    }

    private final Space space;
    private final Collider collider;
    private final Shape identity;

    Terrain(Space space, Collider collider) {
        this.space = space;
        this.collider = collider;
        identity = new Shape(collider, collider.node);
    }

    public Patch newPatch() {
        return new Patch();
    }

    /** Follows the node, after it has moved. */
    public void follow() {
        for (int i = 0; i < collider.shapes.size(); i++) {
            Shape piece = collider.shapes.get(i);
            space.disturb(piece);
            space.place(piece);
        }
    }

    /** Takes it out of the world for good, with all its patches. */
    public void remove() {
        collider.gone = true;
        while (!collider.shapes.isEmpty()) {
            space.remove(collider.shapes.get(collider.shapes.size() - 1));
        }
        space.lift(identity);
    }
}
