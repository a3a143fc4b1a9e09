package dev.pitelier.engine.scripting.vector;

import dev.pitelier.vm.bytecode.BinaryOperator;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Ints;
import dev.pitelier.vm.object.PyNumber;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PySequence;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.Slot;
import org.jspecify.annotations.Nullable;

/** A {@code pite.Vec2}. A subclass may keep the two numbers elsewhere. */
public class Vec2 extends PyObject {
    public static final PyType TYPE = PyType.define("pite.Vec2", Vec2Protocols::declare);

    private double x;
    private double y;

    public Vec2(double x, double y) {
        super(TYPE);
        this.x = x;
        this.y = y;
    }

    Vec2(PyType type) {
        super(type);
    }

    /** The value itself if it is a vector, a new one for a tuple or list of two numbers, and otherwise null. */
    public static @Nullable Vec2 from(Object value) {
        if (value instanceof Vec2 vector) {
            return vector;
        }
        return isPair(value) ? new Vec2(xOf(value), yOf(value)) : null;
    }

    /** Whether {@link #xOf} and {@link #yOf} take the value. */
    public static boolean isPair(Object value) {
        return value instanceof Vec2
                || (value instanceof PySequence pair
                        && pair.size() == 2
                        && isNumber(pair.get(0))
                        && isNumber(pair.get(1)));
    }

    public static double xOf(Object pair) {
        return pair instanceof Vec2 vector ? vector.x() : numberOf(((PySequence) pair).get(0));
    }

    public static double yOf(Object pair) {
        return pair instanceof Vec2 vector ? vector.y() : numberOf(((PySequence) pair).get(1));
    }

    /** Whether the value is an int, a bool or a float. */
    public static boolean isNumber(Object value) {
        return value instanceof Number || value instanceof Boolean || value instanceof PyNumber;
    }

    public static double numberOf(Object number) {
        return PyNumber.unwrap(number) instanceof Double real ? real : Ints.toDouble(PyNumber.unwrap(number));
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public void set(double newX, double newY) {
        x = newX;
        y = newY;
    }

    public final double length() {
        return Math.sqrt(x() * x() + y() * y());
    }

    @Override
    public final @Nullable Object arithmetic(BinaryOperator operator, Slot other, boolean inPlace) {
        if (type() != TYPE) {
            return null;
        }
        if (other.tag <= Slot.FLOAT) {
            return scaled(operator, other.number, inPlace);
        }
        return other.ref instanceof Vec2 vector && vector.type() == TYPE
                ? combined(operator, vector.x(), vector.y(), inPlace)
                : null;
    }

    /** The product or quotient with a number; null for any other operator. */
    final @Nullable Vec2 scaled(BinaryOperator operator, double factor, boolean inPlace) {
        boolean scales = operator == BinaryOperator.MULTIPLY || operator == BinaryOperator.DIVIDE;
        return scales ? combined(operator, factor, factor, inPlace) : null;
    }

    /** Applies one of the four arithmetic operators to each half; null for any other operator. */
    final @Nullable Vec2 combined(BinaryOperator operator, double otherX, double otherY, boolean inPlace) {
        return switch (operator) {
            case ADD -> result(x() + otherX, y() + otherY, inPlace);
            case SUBTRACT -> result(x() - otherX, y() - otherY, inPlace);
            case MULTIPLY -> result(x() * otherX, y() * otherY, inPlace);
            case DIVIDE -> {
                if (otherX == 0 || otherY == 0) {
                    throw Errors.zeroDivision("Vec2 division by zero");
                }
                yield result(x() / otherX, y() / otherY, inPlace);
            }
            default -> null;
        };
    }

    private Vec2 result(double newX, double newY, boolean inPlace) {
        if (!inPlace) {
            return new Vec2(newX, newY);
        }
        set(newX, newY);
        return this;
    }
}
