package dev.pitelier.engine.scripting;

import dev.pitelier.engine.binding.Attribute;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.tree.Node;

/** A built-in property, or one channel of it, which is animated without going through Python. */
final class PropertyAttribute implements Attribute {
    static final int WHOLE = -1;

    private final Node node;
    private final Property property;
    private final int channel;
    private final double[] all = new double[4];

    PropertyAttribute(Node node, Property property, int channel) {
        this.node = node;
        this.property = property;
        this.channel = channel;
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public PropertyType type() {
        return channel != WHOLE || property.type() == PropertyType.INT ? PropertyType.NUMBER : property.type();
    }

    @Override
    public boolean read(double[] channels) {
        load(channels);
        channels[0] = channels[Math.max(0, channel)];
        return !node.isFreed();
    }

    @Override
    public boolean write(double[] channels) {
        double[] values = channels;
        if (channel != WHOLE) {
            load(all);
            all[channel] = channels[0];
            values = all;
        }
        switch (property.type()) {
            case VEC2 -> node.set(property, values[0], values[1]);
            case COLOR -> node.set(property, rgba(values));
            case INT -> node.set(property, Math.floor(values[0] + 0.5));
            default -> node.set(property, values[0]);
        }
        return !node.isFreed();
    }

    static int rgba(double[] channels) {
        int rgba = 0;
        for (int i = 0; i < 4; i++) {
            rgba = (rgba << 8) | (channels[i] > 0 ? (int) (Math.min(channels[i], 255) + 0.5) : 0);
        }
        return rgba;
    }

    private void load(double[] channels) {
        channels[0] = node.number(property);
        if (property.type() == PropertyType.VEC2) {
            channels[1] = node.y(property);
        }
        for (int i = 0; property.type() == PropertyType.COLOR && i < 4; i++) {
            channels[i] = (node.color(property) >>> (24 - 8 * i)) & 0xff;
        }
    }
}
