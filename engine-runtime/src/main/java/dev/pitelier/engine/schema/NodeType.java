package dev.pitelier.engine.schema;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A kind of node: its properties and signals, with those that it inherits. Types are compared by identity. */
public final class NodeType {
    private final String name;
    private final @Nullable NodeType parent;
    private final String doc;
    private final boolean isAbstract;
    private final boolean ownSpace;
    private final int level;
    private final List<Property> properties;
    private final Property[] byIndex;
    private final List<Signal> signals;
    private final Map<String, Property> byName = new HashMap<>();
    private final Map<Property, Value> defaults;
    private final Map<Property, Integer> levels;
    private int numberSlots;
    private int objectSlots;

    private NodeType(Builder builder) {
        name = builder.name;
        parent = builder.parent;
        doc = builder.doc;
        isAbstract = builder.isAbstract;
        ownSpace = builder.ownSpace || (parent != null && parent.ownSpace);
        level = builder.level;
        defaults = builder.defaults;
        levels = builder.levels;
        List<Property> all = new ArrayList<>();
        List<Signal> allSignals = new ArrayList<>();
        if (parent != null) {
            all.addAll(parent.properties);
            allSignals.addAll(parent.signals);
            byName.putAll(parent.byName);
            numberSlots = parent.numberSlots;
            objectSlots = parent.objectSlots;
        }
        for (Property property : builder.properties) {
            if (byName.put(property.name(), property) != null) {
                throw new IllegalArgumentException(name + " already has a property named " + property.name());
            }
            int width = property.type().width();
            property.place(all.size(), width == 0 ? objectSlots++ : numberSlots);
            numberSlots += width;
            all.add(property);
        }
        allSignals.addAll(builder.signals);
        properties = List.copyOf(all);
        byIndex = all.toArray(new Property[0]);
        signals = List.copyOf(allSignals);
    }

    /** Starts a type. Only {@code Node} has no parent. */
    public static Builder named(String name, @Nullable NodeType parent, String doc) {
        return new Builder(name, parent, doc);
    }

    public String name() {
        return name;
    }

    public @Nullable NodeType parent() {
        return parent;
    }

    public String doc() {
        return doc;
    }

    /** An abstract type only shares properties: a scene cannot hold a node of it. */
    public boolean isAbstract() {
        return isAbstract;
    }

    /** Whether such a node ignores its parent's position, rotation and scale. */
    public boolean hasOwnSpace() {
        return ownSpace;
    }

    public int level() {
        return level;
    }

    /** Whether this is the other type or descends from it. */
    public boolean isA(NodeType other) {
        return equals(other) || (parent != null && parent.isA(other));
    }

    /** Every property, ancestors' first. */
    public List<Property> properties() {
        return properties;
    }

    /** The properties that this type adds to its parent's. */
    public List<Property> ownProperties() {
        return properties.subList(parent == null ? 0 : parent.properties.size(), properties.size());
    }

    public @Nullable Property property(String propertyName) {
        return byName.get(propertyName);
    }

    public boolean has(Property property) {
        int index = property.index();
        return index >= 0 && index < byIndex.length && byIndex[index] == property;
    }

    /** What a new node of this type holds in the property. */
    public Value defaultOf(Property property) {
        Value own = defaults.get(property);
        if (own != null) {
            return own;
        }
        return parent == null ? property.defaultValue() : parent.defaultOf(property);
    }

    /** The {@link ApiLevel} from which scripts on this type see the property. */
    public int levelOf(Property property) {
        Integer own = levels.get(property);
        if (own != null) {
            return own;
        }
        return parent == null ? property.level() : parent.levelOf(property);
    }

    /** Every signal, ancestors' first. */
    public List<Signal> signals() {
        return signals;
    }

    public List<Signal> ownSignals() {
        return signals.subList(parent == null ? 0 : parent.signals.size(), signals.size());
    }

    /** The length of a node's row of numbers. */
    public int numberSlots() {
        return numberSlots;
    }

    /** The length of a node's row of objects. */
    public int objectSlots() {
        return objectSlots;
    }

    @Override
    public String toString() {
        return name;
    }

    /** Collects a type's declaration. */
    public static final class Builder {
        private final String name;
        private final @Nullable NodeType parent;
        private final String doc;
        private final List<Property> properties = new ArrayList<>();
        private final List<Signal> signals = new ArrayList<>();
        private final Map<Property, Value> defaults = new HashMap<>();
        private final Map<Property, Integer> levels = new HashMap<>();
        private boolean isAbstract;
        private boolean ownSpace;
        private int level = ApiLevel.PITE;

        private Builder(String name, @Nullable NodeType parent, String doc) {
            this.name = name;
            this.parent = parent;
            this.doc = doc;
        }

        public Builder properties(Property... added) {
            Collections.addAll(properties, added);
            return this;
        }

        public Builder signals(Signal... added) {
            Collections.addAll(signals, added);
            return this;
        }

        /** Gives an inherited property another default. */
        public Builder defaulting(Property inherited, Value value) {
            defaults.put(inherited, value);
            return this;
        }

        /** Says that this type had an inherited property before its ancestor did. */
        public Builder hadSince(Property inherited, int apiLevel) {
            levels.put(inherited, apiLevel);
            return this;
        }

        public Builder since(int apiLevel) {
            level = apiLevel;
            return this;
        }

        public Builder asAbstract() {
            isAbstract = true;
            return this;
        }

        /** Makes such nodes ignore their parent's position, rotation and scale, as a screen layer does. */
        public Builder inOwnSpace() {
            ownSpace = true;
            return this;
        }

        public NodeType build() {
            return new NodeType(this);
        }
    }
}
