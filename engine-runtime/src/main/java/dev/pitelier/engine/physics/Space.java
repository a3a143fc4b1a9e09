package dev.pitelier.engine.physics;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.app.Store;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.physics.geometry.Hull;
import dev.pitelier.engine.physics.geometry.SpatialGrid;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.tree.Changes;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Tree;
import dev.pitelier.engine.tree.TreeListener;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every shape in the game, as a resource. It follows the tree lazily: whoever is about to look calls {@link #sync},
 * whose cost follows what changed since the last call.
 */
public final class Space {
    /** Hears of changes during a sync, and must not run scripts then. */
    interface Observer {
        /** The shape is new, or has moved or changed. */
        void placed(Shape shape);

        /** A piece of terrain is about to move or go. */
        default void disturbed(Shape piece) {}

        void removed(Shape shape);

        default void removed(Collider collider) {}

        default void changed(Collider collider) {}

        /** Nodes that are leaving the tree have been removed, and scripts may run. */
        default void settled() {}
    }

    /** Ground that is not all known yet. A body that comes to the unknown part waits there, so it cannot fall through. */
    public interface Frontier {
        /** Whether a rectangle of the world may hold ground that has not loaded, and that such a body would meet. */
        boolean isUnknown(int layer, int mask, double left, double top, double right, double bottom);
    }

    final SpatialGrid<Shape> solids = new SpatialGrid<>();
    final SpatialGrid<Shape> sensors = new SpatialGrid<>();

    /** Whether the project was made for Pite, a few of whose rules differ. */
    final boolean followsPite;

    private final Store<Collider> colliders;
    private final Store<Shape> shapes;
    private final Changes editedColliders;
    private final Changes editedShapes;
    private final Changes movedShapes;
    private final List<Observer> observers = new ArrayList<>();
    private final List<Runnable> sources = new ArrayList<>();
    private final List<Frontier> frontiers = new ArrayList<>();
    private int visits;

    Space(App app) {
        Tree tree = app.get(Tree.class);
        followsPite = app.get(Content.class).settings().apiLevel() == ApiLevel.PITE;
        colliders = app.store(Collider.class);
        shapes = app.store(Shape.class);
        editedColliders = tree.track(Bodies.COLLISION_OBJECT)
                .of(Bodies.LAYER, Bodies.MASK, Bodies.FRICTION, Bodies.RESTITUTION)
                .of(
                        Bodies.MASS,
                        Bodies.GRAVITY_SCALE,
                        Bodies.LOCK_ROTATION,
                        Bodies.LINEAR_DAMPING,
                        Bodies.ANGULAR_DAMPING);
        editedShapes = tree.track(Bodies.COLLISION_SHAPE)
                .of(Bodies.SHAPE, Bodies.SIZE, Bodies.RADIUS, Bodies.HEIGHT, Bodies.POINTS)
                .of(Bodies.DISABLED, Bodies.ONE_WAY);
        movedShapes = tree.track(Bodies.COLLISION_SHAPE).ofGlobalTransform();
        tree.listen(new TreeListener() {
            @Override
            public void leaving(List<Node> nodes) {
                for (int i = 0; i < nodes.size(); i++) {
                    forget(nodes.get(i));
                }
                for (int i = 0; i < observers.size(); i++) {
                    observers.get(i).settled();
                }
            }

            @Override
            public void exiting(Node node) {
                // A script's goodbye may have synced the node back in.
                forget(node);
            }
        });
    }

    /** Adds solid ground that is not made of nodes, such as a tile layer. Scripts know it by {@code id}. */
    public Terrain addTerrain(Node owner, String id, int layer, int mask) {
        Collider collider = new Collider(owner, id, Collider.Kind.TERRAIN);
        collider.layer = layer;
        collider.mask = mask;
        return new Terrain(this, collider);
    }

    /** Runs {@code update} before anything looks at the space, so that terrain can be kept lazily. */
    public void beforeUse(Runnable update) {
        sources.add(update);
    }

    public void addFrontier(Frontier frontier) {
        frontiers.add(frontier);
    }

    public void removeFrontier(Frontier frontier) {
        frontiers.remove(frontier);
    }

    /** Whether a body must stay where it is, because a move of this length could end in ground that has not loaded. */
    boolean holds(Collider body, double reach) {
        for (int i = 0; i < frontiers.size(); i++) {
            for (int j = 0; j < body.shapes.size(); j++) {
                Hull hull = body.shapes.get(j).hull;
                if (frontiers
                        .get(i)
                        .isUnknown(
                                body.layer,
                                body.mask,
                                hull.minX() - reach,
                                hull.minY() - reach,
                                hull.maxX() + reach,
                                hull.maxY() + reach)) {
                    return true;
                }
            }
        }
        return false;
    }

    void observe(Observer observer) {
        observers.add(observer);
    }

    /** A number that no collider's {@code visit} holds yet. */
    int nextVisit() {
        return ++visits;
    }

    /** The collider of an active area or body, after a sync. */
    @Nullable
    Collider find(Node node) {
        sync();
        return colliders.get(node.entity());
    }

    void sync() {
        for (int i = 0; i < sources.size(); i++) {
            sources.get(i).run();
        }
        for (Node node = editedColliders.poll(); node != null; node = editedColliders.poll()) {
            readCollider(node);
        }
        for (Node node = editedShapes.poll(); node != null; node = editedShapes.poll()) {
            readShape(node);
        }
        for (Node node = movedShapes.poll(); node != null; node = movedShapes.poll()) {
            Shape shape = shapes.get(node.entity());
            if (shape != null) {
                place(shape);
            }
        }
    }

    void add(Shape shape) {
        shape.place = shape.collider.shapes.size();
        shape.collider.shapes.add(shape);
        place(shape);
    }

    void place(Shape shape) {
        if (!shape.follow()) {
            lift(shape);
            return;
        }
        gridOf(shape).place(shape);
        for (int i = 0; i < observers.size(); i++) {
            observers.get(i).placed(shape);
        }
    }

    void disturb(Shape piece) {
        for (int i = 0; piece.isInGrid() && i < observers.size(); i++) {
            observers.get(i).disturbed(piece);
        }
    }

    void remove(Shape shape) {
        List<Shape> siblings = shape.collider.shapes;
        Shape last = siblings.remove(siblings.size() - 1);
        if (last != shape) {
            last.place = shape.place;
            siblings.set(shape.place, last);
        }
        lift(shape);
    }

    /** Takes a shape out of the world, though it may stay in its collider. */
    void lift(Shape shape) {
        gridOf(shape).remove(shape);
        for (int i = 0; i < observers.size(); i++) {
            observers.get(i).removed(shape);
        }
    }

    private SpatialGrid<Shape> gridOf(Shape shape) {
        return shape.collider.isArea() ? sensors : solids;
    }

    private void readCollider(Node node) {
        if (!node.isActive()) {
            forget(node);
            return;
        }
        Collider collider = colliders.get(node.entity());
        if (collider == null) {
            collider = new Collider(node, node.id(), Collider.kindOf(node));
            colliders.put(node.entity(), collider);
        }
        collider.layer = node.integer(Bodies.LAYER);
        collider.mask = node.integer(Bodies.MASK);
        if (!collider.isArea()) {
            collider.friction = Math.max(0, node.number(Bodies.FRICTION));
            collider.restitution = Math.max(0, node.number(Bodies.RESTITUTION));
        }
        for (int i = 0; i < observers.size(); i++) {
            observers.get(i).changed(collider);
        }
        for (int i = 0; i < collider.shapes.size(); i++) {
            place(collider.shapes.get(i));
        }
    }

    private void readShape(Node node) {
        Node owner = node.ancestor(Bodies.COLLISION_OBJECT);
        if (owner == null && !followsPite) {
            node.warn("This shape collides with nothing. Put it under a body or an Area2D.");
        }
        Collider collider = owner == null ? null : colliders.get(owner.entity());
        if (collider == null || !node.isActive() || node.bool(Bodies.DISABLED)) {
            forget(node);
            return;
        }
        // A shape that stays with its collider stays the same object, so that what it touches hears nothing.
        Shape known = shapes.get(node.entity());
        Shape shape = known != null && known.collider == collider ? known : new Shape(collider, node);
        shape.oneWay = node.bool(Bodies.ONE_WAY);
        if (!ShapeReader.read(node, shape.local)) {
            forget(node);
        } else if (shape == known) {
            place(shape);
        } else {
            forget(node);
            shapes.put(node.entity(), shape);
            add(shape);
        }
    }

    private void forget(Node node) {
        Shape shape = shapes.remove(node.entity());
        if (shape != null) {
            remove(shape);
        }
        Collider collider = colliders.remove(node.entity());
        if (collider != null) {
            collider.gone = true;
            while (!collider.shapes.isEmpty()) {
                Shape last = collider.shapes.get(collider.shapes.size() - 1);
                shapes.remove(last.node.entity());
                remove(last);
            }
            for (int i = 0; i < observers.size(); i++) {
                observers.get(i).removed(collider);
            }
        }
    }
}
