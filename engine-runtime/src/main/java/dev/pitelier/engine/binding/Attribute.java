package dev.pitelier.engine.binding;

import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.tree.Node;
import org.jspecify.annotations.Nullable;

/** A number, vector or colour that is an attribute of any Python object, for the engine to animate. */
public interface Attribute {
    /** The node that has it, or that carries the component that has it. */
    @Nullable
    Node node();

    /** {@link PropertyType#NUMBER}, {@link PropertyType#VEC2} or {@link PropertyType#COLOR}. */
    PropertyType type();

    /**
     * Reads it into one number, x and y, or four channels from 0 to 255. False means that it is gone, or raised and has
     * been reported.
     */
    boolean read(double[] channels);

    /** Writes it, and answers as {@link #read} does. */
    boolean write(double[] channels);

    /** Spreads a number, vector or colour over channels. */
    static void split(Value value, double[] channels) {
        if (value instanceof Value.Vec vector) {
            channels[0] = vector.x();
            channels[1] = vector.y();
        } else if (value instanceof Value.Color color) {
            for (int i = 0; i < 4; i++) {
                channels[i] = (color.rgba() >>> (24 - 8 * i)) & 0xff;
            }
        } else {
            channels[0] = value instanceof Value.Int whole ? (double) whole.value() : ((Value.Real) value).value();
        }
    }
}
