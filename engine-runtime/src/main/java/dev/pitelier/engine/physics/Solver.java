package dev.pitelier.engine.physics;

import dev.pitelier.engine.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.world.World;

/** The dyn4j world, and the mirrors in it. A solid is mirrored only while a rigid body is near, so maps can be huge. */
final class Solver {
    /** Pixels around a rigid body, beyond its move, in which solids are mirrored. */
    private static final double MIRROR_REACH = 8;

    /** Mirrors with no rigid body this near are dropped, every so many steps. */
    private static final double KEEP_REACH = 96;

    private static final int STEPS_BETWEEN_SWEEPS = 120;

    /** Pixels a tick: 30,000 a second. */
    static final double MAX_MOVE = 500;

    /** Pixels by which bodies may rest inside each other. More shows in a stack of magnified pixel art. */
    private static final double SLOP = 0.08;

    /** Pixels a second, below which a body may fall asleep. */
    private static final double RESTING_SPEED = 1.5;

    final World<SolverBody> world = new World<>();

    private final Space space;
    private final List<Mirror> mirrors = new ArrayList<>();
    private final List<Mirror> gliding = new ArrayList<>();
    private final List<Shape> near = new ArrayList<>();
    private int steps;

    Solver(Space space) {
        this.space = space;
        Settings settings = world.getSettings();
        // Ours replaces dyn4j's continuous detection, which visits bodies in the order of their identity hashes.
        settings.setContinuousDetectionMode(ContinuousDetectionMode.NONE);
        settings.setMaximumTranslation(MAX_MOVE / SolverBody.PIXELS_PER_METRE);
        settings.setMaximumAtRestLinearVelocity(RESTING_SPEED / SolverBody.PIXELS_PER_METRE);
        settings.setLinearTolerance(SLOP / SolverBody.PIXELS_PER_METRE);
        settings.setVelocityConstraintSolverIterations(8);
        settings.setPositionConstraintSolverIterations(3);
        ContactRules rules = new ContactRules(space);
        world.setNarrowphaseDetector(new Sat());
        world.setManifoldSolver(new SteadyContacts());
        world.setBroadphaseCollisionDataFilter(rules);
        world.setValueMixer(rules);
        world.addContactListener(rules);
    }

    /** Mirrors the solids that a body could meet in this step. */
    void surround(RigidBody body) {
        double move = (Math.abs(body.getLinearVelocity().x) + Math.abs(body.getLinearVelocity().y))
                * SolverBody.PIXELS_PER_METRE
                * Clock.TICK;
        for (int i = 0; i < body.collider.shapes.size(); i++) {
            gather(body.collider.shapes.get(i), MIRROR_REACH + Math.min(move, MAX_MOVE));
            for (int j = 0; j < near.size(); j++) {
                Shape solid = near.get(j);
                if (solid.mirror == null && solid.collider.kind != Collider.Kind.RIGID) {
                    solid.mirror = new Mirror(solid.node, solid);
                    mirrors.add(solid.mirror);
                    add(solid.mirror);
                }
            }
        }
    }

    void add(SolverBody body) {
        world.addBody(body);
        world.setUpdateRequired(true);
    }

    /** Brings a mirror along with its node during the next step. */
    void follow(Mirror mirror) {
        if (mirror.refit()) {
            world.setUpdateRequired(true);
        }
        if (!mirror.hasNodeMoved()) {
            return;
        }
        if (mirror.glideToNode()) {
            gliding.add(mirror);
        } else {
            world.setUpdateRequired(true);
        }
    }

    void unmirror(Shape shape) {
        Mirror mirror = shape.mirror;
        if (mirror != null) {
            shape.mirror = null;
            mirrors.remove(mirror);
            world.removeBody(mirror);
        }
    }

    /** Wakes the rigid bodies around a shape, which it may now be pushing. */
    void wakeAround(Shape shape) {
        gather(shape, MIRROR_REACH);
        for (int i = 0; i < near.size(); i++) {
            RigidBody body = near.get(i).collider.rigid;
            if (body != null) {
                body.setAtRest(false);
            }
        }
    }

    /** Wakes what rested on a body before it was moved. */
    void wakeTouching(SolverBody body) {
        for (SolverBody touched : world.getInContactBodies(body, false)) {
            touched.setAtRest(false);
        }
    }

    boolean hasGliders() {
        return !gliding.isEmpty();
    }

    void step() {
        world.step(1, Clock.TICK);
        for (int i = 0; i < gliding.size(); i++) {
            gliding.get(i).arrive();
        }
        gliding.clear();
        if (++steps % STEPS_BETWEEN_SWEEPS == 0) {
            dropLonelyMirrors();
        }
    }

    private void dropLonelyMirrors() {
        for (int i = mirrors.size() - 1; i >= 0; i--) {
            Shape shape = Objects.requireNonNull(mirrors.get(i).shape);
            gather(shape, KEEP_REACH);
            boolean lonely = true;
            for (int j = 0; j < near.size() && lonely; j++) {
                lonely = near.get(j).collider.rigid == null;
            }
            if (lonely) {
                unmirror(shape);
            }
        }
    }

    private void gather(Shape shape, double reach) {
        near.clear();
        shape.searchAround(space.solids, reach, near);
    }
}
