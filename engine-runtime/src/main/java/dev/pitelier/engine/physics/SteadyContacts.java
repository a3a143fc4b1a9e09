package dev.pitelier.engine.physics;

import java.util.List;
import org.dyn4j.collision.manifold.ClippingManifoldSolver;
import org.dyn4j.collision.manifold.IndexedManifoldPointId;
import org.dyn4j.collision.manifold.Manifold;
import org.dyn4j.collision.manifold.ManifoldPoint;
import org.dyn4j.collision.manifold.ManifoldPointId;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;

/**
 * Names the two ends of a contact by their side, so that each starts from its last tick's impulse. dyn4j names them by
 * the face that it measured from, which changes at random between parallel faces, and lets a tall pile sink.
 */
final class SteadyContacts extends ClippingManifoldSolver {
    private final ManifoldPointId left = new IndexedManifoldPointId(0, 0, 0);
    private final ManifoldPointId right = new IndexedManifoldPointId(0, 0, 1);

    @Override
    public boolean getManifold(
            Penetration penetration, Convex first, Transform firstAt, Convex second, Transform secondAt, Manifold out) {
        if (!super.getManifold(penetration, first, firstAt, second, secondAt, out)) {
            return false;
        }
        List<ManifoldPoint> points = out.getPoints();
        if (points.get(0).getId() == ManifoldPointId.DISTANCE) {
            return true;
        }
        Vector2 normal = out.getNormal();
        double middle = points.size() == 2
                ? normal.cross(points.get(1).getPoint())
                : normal.cross(
                        (firstAt.getTranslationX() + secondAt.getTranslationX()) / 2,
                        (firstAt.getTranslationY() + secondAt.getTranslationY()) / 2);
        boolean startsLeft = normal.cross(points.get(0).getPoint()) < middle;
        for (int i = 0; i < points.size(); i++) {
            ManifoldPoint named = new ManifoldPoint(startsLeft == (i == 0) ? left : right);
            named.setPoint(points.get(i).getPoint());
            named.setDepth(points.get(i).getDepth());
            points.set(i, named);
        }
        return true;
    }
}
