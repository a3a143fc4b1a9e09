package dev.pitelier.engine.physics;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.pack.Content;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Steps the rigid bodies. A game that has none never makes a solver, and one whose bodies all sleep never runs it. */
final class RigidBodies implements Space.Observer {
    /** Pixels that a fast body is left inside what it hit, so that the solver finds the contact. */
    private static final double BITE = 0.1;

    /** Pixels, for what a step may add to a body's speed. */
    private static final double FRONTIER_GAP = 4;

    private final Space space;
    private final Sweeper sweeper;
    private final Links links;
    private final List<RigidBody> bodies = new ArrayList<>();
    private final List<Shape> movedSolids = new ArrayList<>();
    private @Nullable Solver solver;
    private boolean hasGone;
    private Value.Vec gravity;

    RigidBodies(App app) {
        space = app.get(Space.class);
        sweeper = new Sweeper(space);
        links = new Links(app.get(Tree.class), space);
        Content content = app.get(Content.class);
        gravity = (Value.Vec) content.settings().option(Bodies.GRAVITY);
        content.onPatch(patch -> {
            if (patch.settings() != null) {
                setGravity((Value.Vec) content.settings().option(Bodies.GRAVITY));
            }
        });
        space.observe(this);
    }

    Value.Vec gravity() {
        return gravity;
    }

    void setGravity(Value.Vec value) {
        gravity = value;
        for (RigidBody body : bodies) {
            body.setAtRest(false);
        }
    }

    /** The node's body, awake and up to date. */
    RigidBody ready(Node node) {
        Collider collider = space.find(node);
        RigidBody body = collider == null ? null : collider.rigid;
        if (body == null) {
            throw ScriptError.runtime(
                    node + " is not active in the tree, so it cannot be pushed. Add it with add_child first.");
        }
        read(body);
        body.setAtRest(false);
        return body;
    }

    void step() {
        space.sync();
        if (hasGone) {
            bodies.removeIf(body -> body.collider.gone);
            hasGone = false;
        }
        if (solver == null && !links.hasNews()) {
            return;
        }
        Solver active = solver();
        for (int i = 0; i < bodies.size(); i++) {
            holdAtFrontier(bodies.get(i));
            read(bodies.get(i));
        }
        followSolids(active);
        links.update(active);
        if (!surroundAwakeBodies(active) && !active.hasGliders()) {
            return;
        }
        active.world.setGravity(gravity.x() / SolverBody.PIXELS_PER_METRE, gravity.y() / SolverBody.PIXELS_PER_METRE);
        active.step();
        for (int i = 0; i < bodies.size(); i++) {
            RigidBody body = bodies.get(i);
            if (body.isEnabled() && (body.stirred || !body.isAtRest())) {
                stopAtFirstHit(active, body);
                body.writePose();
                body.writeVelocity();
            }
        }
    }

    @Override
    public void changed(Collider collider) {
        if (collider.kind != Collider.Kind.RIGID) {
            return;
        }
        if (collider.rigid == null) {
            collider.rigid = new RigidBody(collider);
            bodies.add(collider.rigid);
            solver().add(collider.rigid);
        }
        collider.rigid.edited = true;
    }

    @Override
    public void placed(Shape shape) {
        RigidBody body = shape.collider.rigid;
        if (body != null) {
            body.shapesTouched = true;
        } else if (solver != null && !shape.collider.isArea() && !shape.awaitsSolver) {
            shape.awaitsSolver = true;
            movedSolids.add(shape);
        }
    }

    @Override
    public void removed(Shape shape) {
        if (shape.collider.rigid != null) {
            shape.collider.rigid.shapesTouched = true;
        }
        if (solver != null && (shape.mirror != null || shape.collider.rigid != null)) {
            solver.wakeAround(shape);
            solver.unmirror(shape);
        }
    }

    @Override
    public void removed(Collider collider) {
        if (collider.rigid != null) {
            solver().world.removeBody(collider.rigid);
            hasGone = true;
        }
    }

    private Solver solver() {
        if (solver == null) {
            solver = new Solver(space);
        }
        return solver;
    }

    /** A held body keeps its velocity, and goes on from where its node is once the ground has loaded. */
    private void holdAtFrontier(RigidBody body) {
        double speed = Math.abs(body.node.x(Bodies.LINEAR_VELOCITY)) + Math.abs(body.node.y(Bodies.LINEAR_VELOCITY));
        boolean free = !space.holds(body.collider, Math.min(Solver.MAX_MOVE, speed * Clock.TICK) + FRONTIER_GAP);
        if (free != body.isEnabled()) {
            body.setEnabled(free);
            body.jumpToNode();
            body.edited = true;
        }
    }

    private void read(RigidBody body) {
        if (body.hasNodeMoved()) {
            solver().wakeTouching(body);
        }
        if (body.readNode(space.followsPite)) {
            solver().world.setUpdateRequired(true);
        }
    }

    private void followSolids(Solver active) {
        for (int i = 0; i < movedSolids.size(); i++) {
            Shape shape = movedSolids.get(i);
            shape.awaitsSolver = false;
            if (!shape.isInGrid() || bodies.isEmpty()) {
                active.unmirror(shape);
                continue;
            }
            active.wakeAround(shape);
            if (shape.mirror != null) {
                active.wakeTouching(shape.mirror);
                active.follow(shape.mirror);
            }
        }
        movedSolids.clear();
    }

    private boolean surroundAwakeBodies(Solver active) {
        boolean any = false;
        for (int i = 0; i < bodies.size(); i++) {
            RigidBody body = bodies.get(i);
            body.stirred = body.isEnabled() && !body.isAtRest();
            if (body.stirred) {
                active.surround(body);
                any = true;
            }
        }
        return any;
    }

    /** Continuous collision. The body's shapes are still where it began the step, so they are swept from there. */
    private void stopAtFirstHit(Solver active, RigidBody body) {
        double dx = body.getTransform().getTranslationX() * SolverBody.PIXELS_PER_METRE - body.x;
        double dy = body.getTransform().getTranslationY() * SolverBody.PIXELS_PER_METRE - body.y;
        double length = Math.sqrt(dx * dx + dy * dy);
        if (!(length > body.slimness)) {
            return;
        }
        sweeper.begin(body.collider, false, length);
        sweeper.keepOnlyDistant(!body.node.bool(Bodies.CONTINUOUS), body.joined);
        double share = sweeper.cast(dx, dy);
        if (sweeper.hit != null) {
            share = Math.min(1, share - (Sweeper.SKIN + BITE) / (dx * sweeper.normalX + dy * sweeper.normalY));
            body.getTransform().setTranslation(SolverBody.metres(body.x + dx * share, body.y + dy * share));
            active.world.setUpdateRequired(true);
        }
    }
}
