package dev.pitelier.engine.scripting.vector;

import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.tree.Node;
import org.jspecify.annotations.Nullable;

/** A vector that reads and writes a node's property in place. It keeps the last value once the node is freed. */
public final class PropertyVector extends Vec2 {
    public final Property property;

    /** Another of the same node's vectors. */
    public final @Nullable PropertyVector next;

    final Node node;

    public PropertyVector(Node node, Property property, @Nullable PropertyVector next) {
        super(TYPE);
        this.next = next;
        this.node = node;
        this.property = property;
    }

    @Override
    public double x() {
        return node.x(property);
    }

    @Override
    public double y() {
        return node.y(property);
    }

    @Override
    public void set(double newX, double newY) {
        node.set(property, newX, newY);
    }
}
