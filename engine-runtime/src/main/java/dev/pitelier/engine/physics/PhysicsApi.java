package dev.pitelier.engine.physics;

import dev.pitelier.engine.binding.Call;
import dev.pitelier.engine.binding.Members;
import dev.pitelier.engine.binding.ScriptApi;
import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.schema.ApiLevel;
import dev.pitelier.engine.schema.Value;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.geometry.Vector2;

/** What physics offers to scripts. */
final class PhysicsApi {
    private static final String HIT =
            "a dictionary with point, normal, distance, collider (the shape's id), body (its body's id) and node";

    private PhysicsApi() {}

    static void declare(ScriptApi api) {
        api.setting(Bodies.GRAVITY);
        api.setting(Bodies.LAYER_NAMES);
        api.nodeType(Bodies.COLLISION_OBJECT)
                .since(ApiLevel.ONE)
                .hook(ContactReports.START)
                .hook(ContactReports.STAY)
                .hook(ContactReports.END);
        api.nodeType(Bodies.AREA)
                .since(ApiLevel.ONE)
                .function(
                        "get_overlapping_bodies() -> list[Node]",
                        "The bodies and tile maps that overlap it now.",
                        call -> call.get(Queries.class).overlapping(call.node(), false))
                .function(
                        "get_overlapping_areas() -> list[Node]",
                        "The areas that overlap it now.",
                        call -> call.get(Queries.class).overlapping(call.node(), true));
        api.nodeType(Bodies.PHYSICS_BODY)
                .since(ApiLevel.ONE)
                .function(
                        "get_contacts() -> list[dict[str, Any]]",
                        "Where it touches other bodies now, each as " + HIT + ".",
                        call -> forScript(call.get(Queries.class).contacts(call.node())));
        api.nodeType(Bodies.STATIC_BODY);
        declareCharacter(api.nodeType(Bodies.CHARACTER_BODY));
        declareRigid(api.nodeType(Bodies.RIGID_BODY));
        api.nodeType(Bodies.COLLISION_SHAPE);
        api.nodeType(Joints.PIN);
        api.nodeType(Joints.SPRING);
        declareFunctions(api.module());
    }

    private static void declareCharacter(Members character) {
        character
                .function(
                        "move_and_slide() -> bool",
                        "Moves by a sixtieth of velocity, sliding along what it meets. Call it in _physics_process.",
                        call -> {
                            call.get(Characters.class).moveAndSlide(call.node());
                            return true;
                        })
                .since(ApiLevel.ONE)
                .function(
                        "get_slide_collisions() -> list[dict[str, Any]]",
                        "What the last move_and_slide ran into, each as " + HIT + ".",
                        call -> forScript(call.get(Characters.class).lastHits(call.node())))
                .function(
                        "drop_through() -> bool",
                        "Falls through the one-way shape that it stands on. False if it is on none.",
                        call -> call.get(Characters.class).dropThrough(call.node()));
    }

    private static void declareRigid(Members rigid) {
        rigid.procedure(
                        "apply_impulse(impulse: VecLike, offset: VecLike | None = None)",
                        "Kicks it once, at its centre or at an offset from its position.",
                        call -> {
                            RigidBody body = bodyOf(call);
                            body.applyImpulse(metres(call, 0), pointOn(body, call));
                            body.writeVelocity();
                        })
                .procedure(
                        "apply_force(force: VecLike, offset: VecLike | None = None)",
                        "Pushes it for one tick, at its centre or at an offset from its position.",
                        call -> {
                            RigidBody body = bodyOf(call);
                            body.applyForce(metres(call, 0), pointOn(body, call));
                        })
                .since(ApiLevel.ONE)
                .procedure(
                        "apply_torque(torque: float)",
                        "Turns it clockwise for one tick.",
                        call -> bodyOf(call)
                                .applyTorque(finite(call.number(0))
                                        / SolverBody.PIXELS_PER_METRE
                                        / SolverBody.PIXELS_PER_METRE));
    }

    private static void declareFunctions(Members module) {
        module.function(
                        "raycast(start: VecLike, end: VecLike, mask: int = 4294967295, exclude: Node | None = None, areas: bool = True) -> dict[str, Any] | None",
                        "The first shape on a line, as " + HIT
                                + "; or None. A shape around the start is hit at once, so exclude your own body.",
                        call -> {
                            Hit hit = call.get(Queries.class)
                                    .raycast(
                                            finite(call.x(0)),
                                            finite(call.y(0)),
                                            finite(call.x(1)),
                                            finite(call.y(1)),
                                            call.integer(2),
                                            call.isNone(3) ? null : call.node(3),
                                            call.bool(4));
                            return hit == null ? null : hit.forScript(!call.get(Space.class).followsPite);
                        })
                .since(ApiLevel.ONE)
                .function(
                        "query_point(point: VecLike, mask: int = 4294967295) -> list[Node]",
                        "The bodies, areas and tile maps at a point of the world.",
                        call -> call.get(Queries.class)
                                .inCircle(finite(call.x(0)), finite(call.y(0)), 0, call.integer(1)))
                .function(
                        "query_circle(center: VecLike, radius: float, mask: int = 4294967295) -> list[Node]",
                        "The bodies, areas and tile maps that a circle touches.",
                        call -> call.get(Queries.class)
                                .inCircle(
                                        finite(call.x(0)),
                                        finite(call.y(0)),
                                        positive(call.number(1)),
                                        call.integer(2)))
                .function(
                        "query_box(center: VecLike, size: VecLike, rotation: float = 0.0, mask: int = 4294967295) -> list[Node]",
                        "The bodies, areas and tile maps that a box touches.",
                        call -> call.get(Queries.class)
                                .inBox(
                                        finite(call.x(0)),
                                        finite(call.y(0)),
                                        positive(call.x(1)),
                                        positive(call.y(1)),
                                        finite(call.number(2)),
                                        call.integer(3)))
                .function(
                        "gravity() -> Vec2",
                        "What pulls rigid bodies, in pixels a second squared.",
                        call -> call.get(RigidBodies.class).gravity())
                .procedure(
                        "set_gravity(gravity: VecLike)",
                        "Changes what pulls rigid bodies.",
                        call -> call.get(RigidBodies.class)
                                .setGravity(new Value.Vec(finite(call.x(0)), finite(call.y(0)))));
    }

    private static RigidBody bodyOf(Call call) {
        return call.get(RigidBodies.class).ready(call.node());
    }

    private static Vector2 metres(Call call, int index) {
        return SolverBody.metres(finite(call.x(index)), finite(call.y(index)));
    }

    private static Vector2 pointOn(RigidBody body, Call call) {
        return call.isNone(1) ? body.getWorldCenter() : metres(call, 1).add(SolverBody.metres(body.x, body.y));
    }

    private static List<Object> forScript(List<Hit> hits) {
        List<Object> dictionaries = new ArrayList<>();
        for (Hit hit : hits) {
            dictionaries.add(hit.forScript(true));
        }
        return dictionaries;
    }

    /** Squaring a larger number would overflow. */
    private static double finite(double number) {
        if (!(Math.abs(number) < 1e100)) {
            throw ScriptError.value(
                    "physics cannot use a number that is NaN or infinite. Look for one that grows without end.");
        }
        return number;
    }

    private static double positive(double size) {
        if (finite(size) <= 0) {
            throw ScriptError.value("a query's size must be above zero. For a single point, use query_point.");
        }
        return size;
    }
}
