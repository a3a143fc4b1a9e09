package dev.pitelier.engine.scripting.vector;

import dev.pitelier.engine.schema.Signature;
import dev.pitelier.vm.numeric.PortableMath;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.NativeFunction;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyTuple;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayList;
import java.util.List;

/** The named methods of a vector, each with what the stubs and the reference say of it. */
public final class Vec2Methods {
    /** A method's work. An argument that it does not take is None. */
    private interface Body {
        Object call(Vm vm, Vec2 self, Object first, Object second);
    }

    private record Method(Signature signature, Body body) {}

    /** The one static method. */
    public static final Signature FROM_ANGLE = Signature.parse(
            "from_angle(angle: float) -> Vec2", "The direction that is this many radians clockwise from the right.");

    private static final List<Method> METHODS = List.of(
            method("length() -> float", "How long it is.", (vm, v, a, b) -> v.length()),
            method("length_squared() -> float", "The length times itself.", (vm, v, a, b) -> dot(v, v)),
            method(
                    "normalized() -> Vec2",
                    "The same direction, 1 long. Zero stays zero.",
                    (vm, v, a, b) -> withLength(v, 1)),
            method(
                    "limit_length(length: float) -> Vec2",
                    "The same direction, at most this long.",
                    (vm, v, a, b) -> limited(v, vm.toDouble(a))),
            method("dot(other: VecLike) -> float", "The dot product.", (vm, v, a, b) -> dot(v, vector(a))),
            method(
                    "cross(other: VecLike) -> float",
                    "The cross product: positive when the other lies clockwise.",
                    (vm, v, a, b) -> cross(v, vector(a))),
            method(
                    "angle() -> float",
                    "Radians clockwise from the right, from -pi to pi.",
                    (vm, v, a, b) -> PortableMath.atan2(v.y(), v.x())),
            method(
                    "angle_to(other: VecLike) -> float",
                    "The shortest turn from this direction to the other, in radians.",
                    (vm, v, a, b) -> PortableMath.atan2(cross(v, vector(a)), dot(v, vector(a)))),
            method(
                    "rotated(angle: float) -> Vec2",
                    "Turned clockwise by this many radians.",
                    (vm, v, a, b) -> rotated(v, vm.toDouble(a))),
            method(
                    "distance_to(point: VecLike) -> float",
                    "How far away the point is.",
                    (vm, v, a, b) -> toward(v, a).length()),
            method(
                    "direction_to(point: VecLike) -> Vec2",
                    "The way to the point, 1 long; zero when it is here.",
                    (vm, v, a, b) -> withLength(toward(v, a), 1)),
            method(
                    "lerp(to: VecLike, weight: float) -> Vec2",
                    "Part of the way to another: 0 is this one and 1 the other.",
                    (vm, v, a, b) -> advanced(v, toward(v, a), vm.toDouble(b))),
            method(
                    "move_toward(to: VecLike, distance: float) -> Vec2",
                    "This far toward another, but never past it.",
                    (vm, v, a, b) -> movedToward(v, vector(a), vm.toDouble(b))),
            method(
                    "bounce(normal: VecLike) -> Vec2",
                    "A velocity after it bounces off a surface that faces this way.",
                    (vm, v, a, b) -> bounced(v, withLength(vector(a), 1))),
            method(
                    "clamp(low: VecLike, high: VecLike) -> Vec2",
                    "The nearest point of the rectangle between two corners.",
                    (vm, v, a, b) -> clamped(v, vector(a), vector(b))),
            method(
                    "copy() -> Vec2",
                    "The same numbers, which no longer follow a node.",
                    (vm, v, a, b) -> new Vec2(v.x(), v.y())),
            method("to_tuple() -> tuple[float, float]", "(x, y).", (vm, v, a, b) -> PyTuple.of(v.x(), v.y())),
            method("set_xy(x: float, y: float)", "Changes both numbers.", (vm, v, a, b) -> {
                v.set(vm.toDouble(a), vm.toDouble(b));
                return Py.NONE;
            }));

    private Vec2Methods() {}

    public static List<Signature> signatures() {
        List<Signature> signatures = new ArrayList<>();
        for (Method method : METHODS) {
            signatures.add(method.signature);
        }
        return signatures;
    }

    static void declare(TypeBuilder<Vec2> t) {
        t.staticMethod("from_angle(angle)", (vm, a) -> rotated(new Vec2(1, 0), a.number(0)));
        for (Method method : METHODS) {
            String name = method.signature.name();
            List<String> names = new ArrayList<>();
            for (Signature.Parameter parameter : method.signature.parameters()) {
                names.add(parameter.name());
            }
            Body body = method.body;
            NativeFunction function = NativeFunction.<Vec2>of(
                    name + "(" + String.join(", ", names) + ")",
                    t.type(),
                    (vm, self, a) -> body.call(vm, self, a.get(0), a.get(1)));
            // The interpreter prefers these, which take no array.
            switch (names.size()) {
                case 0 -> function.body0 = (vm, self) -> body.call(vm, (Vec2) self, Py.NONE, Py.NONE);
                case 1 -> function.body1 = (vm, self, a) -> body.call(vm, (Vec2) self, a, Py.NONE);
                default -> function.body2 = (vm, self, a, b) -> body.call(vm, (Vec2) self, a, b);
            }
            t.constant(name, function);
        }
    }

    private static Method method(String signature, String doc, Body body) {
        return new Method(Signature.parse(signature, doc), body);
    }

    private static Vec2 vector(Object value) {
        Vec2 vector = Vec2.from(value);
        if (vector == null) {
            throw Errors.type("expected a Vec2 or two numbers, such as node.position, not " + Py.typeName(value));
        }
        return vector;
    }

    private static double dot(Vec2 a, Vec2 b) {
        return a.x() * b.x() + a.y() * b.y();
    }

    private static double cross(Vec2 a, Vec2 b) {
        return a.x() * b.y() - a.y() * b.x();
    }

    private static Vec2 toward(Vec2 from, Object point) {
        Vec2 to = vector(point);
        return new Vec2(to.x() - from.x(), to.y() - from.y());
    }

    private static Vec2 withLength(Vec2 v, double wanted) {
        double length = v.length();
        return length == 0 ? new Vec2(0, 0) : new Vec2(v.x() / length * wanted, v.y() / length * wanted);
    }

    private static Vec2 limited(Vec2 v, double most) {
        return v.length() > most ? withLength(v, most) : new Vec2(v.x(), v.y());
    }

    private static Vec2 rotated(Vec2 v, double angle) {
        double cos = PortableMath.cos(angle);
        double sin = PortableMath.sin(angle);
        return new Vec2(v.x() * cos - v.y() * sin, v.x() * sin + v.y() * cos);
    }

    private static Vec2 advanced(Vec2 from, Vec2 step, double times) {
        return new Vec2(from.x() + step.x() * times, from.y() + step.y() * times);
    }

    private static Vec2 movedToward(Vec2 from, Vec2 to, double distance) {
        Vec2 way = toward(from, to);
        return way.length() <= distance ? new Vec2(to.x(), to.y()) : advanced(from, withLength(way, 1), distance);
    }

    private static Vec2 bounced(Vec2 v, Vec2 normal) {
        return advanced(v, normal, -2 * dot(v, normal));
    }

    private static Vec2 clamped(Vec2 v, Vec2 low, Vec2 high) {
        return new Vec2(Math.min(Math.max(v.x(), low.x()), high.x()), Math.min(Math.max(v.y(), low.y()), high.y()));
    }
}
