package dev.pitelier.engine.physics;

import dev.pitelier.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code move_and_slide}. A move rides its platform, leaves any overlap, slides along up to a few surfaces, and then
 * snaps down to a floor that has dropped away.
 */
final class Characters {
    private static final int MAX_SLIDES = 6;
    private static final double TICKS_PER_SECOND = 60;

    /** Pixels, or pixels a second. Less than this is rounding. */
    private static final double NOISE = 1e-6;

    /** A floor that moves further in a tick was teleported, and leaves its riders behind. */
    private static final double MAX_CARRY = 64;

    /** How much longer than its motion a slide can be: up a 45-degree slope, at full horizontal speed. */
    private static final double SLOPE_STRETCH = 1.5;

    private final Space space;
    private final RigidBodies rigidBodies;
    private final Sweeper sweeper;
    private final List<Collider> riders = new ArrayList<>();

    private double upX;
    private double upY;
    private double restX;
    private double restY;
    private boolean onCeiling;
    private boolean blocked;
    private double floorX;
    private double floorY;
    private double wallX;
    private double wallY;

    Characters(Space space, RigidBodies rigidBodies) {
        this.space = space;
        this.rigidBodies = rigidBodies;
        sweeper = new Sweeper(space);
    }

    void moveAndSlide(Node node) {
        Collider body = space.find(node);
        if (body == null) {
            return;
        }
        double speed = Math.abs(node.x(Bodies.VELOCITY)) + Math.abs(node.y(Bodies.VELOCITY));
        if (space.holds(body, speed / TICKS_PER_SECOND * SLOPE_STRETCH + Math.max(1, node.number(Bodies.FLOOR_SNAP)))) {
            // As against a wall, or the gravity that a script adds in every tick would pile up.
            node.set(Bodies.VELOCITY, 0, 0);
            return;
        }
        Footing footing = footingOf(body);
        carry(body, footing);
        boolean wasOnFloor = footing.floor != null;
        footing.floor = null;
        footing.clearHits();
        begin(node);

        double motionX = node.x(Bodies.VELOCITY) / TICKS_PER_SECOND;
        double motionY = node.y(Bodies.VELOCITY) / TICKS_PER_SECOND;
        boolean rises = motionX * upX + motionY * upY > NOISE;
        double snap = wasOnFloor && !rises ? Math.max(0, node.number(Bodies.FLOOR_SNAP)) : 0;
        double reach = (Math.abs(motionX) + Math.abs(motionY)) * SLOPE_STRETCH + snap;
        sweeper.begin(body, space.followsPite, reach);
        if (sweeper.recover()) {
            sweeper.gather(body, reach);
        }
        double startX = sweeper.movedX;
        double startY = sweeper.movedY;
        slide(body, footing, motionX, motionY, wasOnFloor);
        double travelX = sweeper.movedX - startX;
        double travelY = sweeper.movedY - startY;
        if (footing.floor == null && snap > 0) {
            snapDown(node, footing, snap);
        }
        if (blocked) {
            keepVelocity(node, travelX, travelY, footing.floor != null && !rises);
        }
        apply(node);
        publish(node, footing);
        if (footing.floor != null && !footing.awaitsCarry) {
            footing.awaitsCarry = true;
            riders.add(body);
        }
    }

    /** After the scripts: platforms that moved later in the tick than their riders carry them now. */
    void carryRiders() {
        for (int i = 0; i < riders.size(); i++) {
            Collider body = riders.get(i);
            Footing footing = footingOf(body);
            footing.awaitsCarry = false;
            space.sync();
            if (!body.gone) {
                carry(body, footing);
            }
        }
        riders.clear();
    }

    /** Sinks into the one-way shape that it stands on, far enough to fall. */
    boolean dropThrough(Node node) {
        Collider body = space.find(node);
        Shape floor = body == null ? null : footingOf(body).floor;
        if (body == null || floor == null || !floor.oneWay) {
            return false;
        }
        double depth = 2 * Shape.ONE_WAY_DEPTH;
        node.setGlobalPosition(
                node.global().x() - floor.upX * depth, node.global().y() - floor.upY * depth);
        footingOf(body).floor = null;
        return true;
    }

    List<Hit> lastHits(Node node) {
        Collider body = space.find(node);
        return body == null ? List.of() : footingOf(body).hits();
    }

    private static Footing footingOf(Collider body) {
        Footing footing = body.footing;
        if (footing == null) {
            footing = new Footing();
            body.footing = footing;
        }
        return footing;
    }

    private void begin(Node node) {
        double x = node.x(Bodies.UP_DIRECTION);
        double y = node.y(Bodies.UP_DIRECTION);
        double length = Math.sqrt(x * x + y * y);
        upX = length == 0 ? 0 : x / length;
        upY = length == 0 ? 0 : y / length;
        onCeiling = false;
        blocked = false;
        floorX = 0;
        floorY = 0;
        wallX = 0;
        wallY = 0;
    }

    private void carry(Collider body, Footing footing) {
        Shape floor = footing.floor;
        footing.measureDrift(body.node);
        double distance = Math.abs(footing.driftX) + Math.abs(footing.driftY);
        if (floor == null || distance < NOISE || distance > MAX_CARRY) {
            return;
        }
        sweeper.begin(body, space.followsPite, distance);
        sweeper.ignored = floor.collider;
        restX = footing.driftX;
        restY = footing.driftY;
        for (int i = 0; i < 2 && advance() != null; i++) {
            slideAlong(sweeper.normalX, sweeper.normalY);
        }
        apply(body.node);
        space.sync();
    }

    private void slide(Collider body, Footing footing, double motionX, double motionY, boolean wasOnFloor) {
        restX = motionX;
        restY = motionY;
        double earlierX = 0;
        double earlierY = 0;
        for (int i = 0; i < MAX_SLIDES && (restX != 0 || restY != 0); i++) {
            Shape hit = advance();
            if (hit == null) {
                return;
            }
            double normalX = sweeper.normalX;
            double normalY = sweeper.normalY;
            double upness = normalX * upX + normalY * upY;
            blocked = true;
            footing.addHit(hit, sweeper);
            if (upness > Shape.FLOOR_NORMAL_MIN) {
                land(body.node, footing, hit);
                // Only the sideways part goes on, at its full speed, so that nothing slides down a slope it stands on.
                double along = (restX * normalX + restY * normalY) / upness;
                restX -= upX * along;
                restY -= upY * along;
            } else if (upness < -Shape.FLOOR_NORMAL_MIN) {
                onCeiling = true;
                slideAlong(normalX, normalY);
            } else {
                meetWall(body.node, hit, upness, wasOnFloor || footing.floor != null);
            }
            if (restX * earlierX + restY * earlierY < -NOISE || Math.abs(restX) + Math.abs(restY) < NOISE) {
                return;
            }
            earlierX = normalX;
            earlierY = normalY;
        }
    }

    private void meetWall(Node node, Shape wall, double upness, boolean walking) {
        wallX = sweeper.normalX;
        wallY = sweeper.normalY;
        double force = node.number(Bodies.PUSH_FORCE);
        if (force > 0 && wall.collider.kind == Collider.Kind.RIGID) {
            rigidBodies.ready(wall.collider.node).applyForce(SolverBody.metres(-wallX * force, -wallY * force));
        }
        double sideX = wallX - upX * upness;
        double sideY = wallY - upY * upness;
        if (walking && upness > 0 && restX * sideX + restY * sideY < -NOISE) {
            // A slope too steep to stand on stops a walker as an upright wall would.
            double length = Math.sqrt(sideX * sideX + sideY * sideY);
            slideAlong(sideX / length, sideY / length);
        } else {
            slideAlong(wallX, wallY);
        }
    }

    /** Goes as far along the remaining motion as it can, and returns what stopped it. */
    private @Nullable Shape advance() {
        double share = sweeper.cast(restX, restY);
        sweeper.translate(restX * share, restY * share);
        restX *= 1 - share;
        restY *= 1 - share;
        return sweeper.hit;
    }

    private void slideAlong(double normalX, double normalY) {
        double into = restX * normalX + restY * normalY;
        restX -= normalX * into;
        restY -= normalY * into;
    }

    private void snapDown(Node node, Footing footing, double snap) {
        double share = sweeper.cast(-upX * snap, -upY * snap);
        Shape hit = sweeper.hit;
        if (hit != null && sweeper.normalX * upX + sweeper.normalY * upY > Shape.FLOOR_NORMAL_MIN) {
            sweeper.translate(-upX * snap * share, -upY * snap * share);
            land(node, footing, hit);
        }
    }

    private void land(Node node, Footing footing, Shape floor) {
        floorX = sweeper.normalX;
        floorY = sweeper.normalY;
        footing.standOn(node, floor, sweeper.pointX, sweeper.pointY);
    }

    /** Velocity becomes the travel, less any climb, which would throw a walker off the top of a slope. */
    private void keepVelocity(Node node, double travelX, double travelY, boolean walking) {
        double climb = walking ? Math.max(0, travelX * upX + travelY * upY) : 0;
        node.set(
                Bodies.VELOCITY,
                tidy((travelX - upX * climb) * TICKS_PER_SECOND, node.x(Bodies.VELOCITY)),
                tidy((travelY - upY * climb) * TICKS_PER_SECOND, node.y(Bodies.VELOCITY)));
    }

    private static double tidy(double speed, double asked) {
        return Math.abs(speed) < NOISE ? 0 : Math.abs(speed - asked) < NOISE ? asked : speed;
    }

    private void apply(Node node) {
        if (Math.abs(sweeper.movedX) + Math.abs(sweeper.movedY) > NOISE * NOISE) {
            node.setGlobalPosition(
                    node.global().x() + sweeper.movedX, node.global().y() + sweeper.movedY);
        }
    }

    private void publish(Node node, Footing footing) {
        node.set(Bodies.ON_FLOOR, footing.floor != null);
        node.set(Bodies.ON_WALL, wallX != 0 || wallY != 0);
        node.set(Bodies.ON_CEILING, onCeiling);
        node.set(Bodies.FLOOR_NORMAL, floorX + 0.0, floorY + 0.0);
        node.set(Bodies.WALL_NORMAL, wallX + 0.0, wallY + 0.0);
    }
}
