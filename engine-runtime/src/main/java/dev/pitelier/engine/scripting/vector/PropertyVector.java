package dev.pitelier.engine.scripting.vector;

import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.tree.Node;

/** A vector that reads and writes a node's property in place. It keeps the last value once the node is freed. */
public final class PropertyVector extends Vec2 {
    private final Node node;
    private final Property property;

    public PropertyVector(Node node, Property property) {
        super(TYPE);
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
