package dev.pitelier.engine.tree;

import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The properties of every node of one type that is in the tree, row after row, and who is watching them. */
final class Table {
    private static final int FIRST_CAPACITY = 8;

    /** At hand, because reading a static field costs a call on WebAssembly. */
    final Property scale = Nodes.SCALE;

    final boolean is2d;
    final double[] defaultNumbers;
    final Object[] defaultObjects;
    /** For each property, a bit for each {@link Changes} that wants to hear of it. */
    final int[] watchers;
    /** For each property, what else a write affects. */
    final byte[] effects;

    final List<NodeList> lists = new ArrayList<>();
    int allWatchers;
    int globalWatchers;
    int drawnWatchers;

    private final List<Node> rows = new ArrayList<>();
    private double[] numbers = new double[0];
    private Object[] objects = new Object[0];
    private int capacity;

    Table(NodeType type) {
        is2d = type.isA(Nodes.NODE_2D);
        defaultNumbers = new double[type.numberSlots()];
        defaultObjects = new Object[type.objectSlots()];
        watchers = new int[type.properties().size()];
        effects = new byte[watchers.length];
        for (Property property : type.properties()) {
            effects[property.index()] = Entity.effectOf(property);
            Value value = type.defaultOf(property);
            if (property.type().width() == 0) {
                defaultObjects[property.slot()] = value instanceof Value.Text text ? text.value() : value;
            } else if (value instanceof Value.Vec vector) {
                defaultNumbers[property.slot()] = vector.x();
                defaultNumbers[property.slot() + 1] = vector.y();
            } else {
                defaultNumbers[property.slot()] = Entity.asNumber(value);
            }
        }
    }

    /** Moves a node's own arrays into a new row. */
    void adopt(Node node) {
        if (rows.size() == capacity) {
            capacity = Math.max(FIRST_CAPACITY, capacity * 2);
            numbers = Arrays.copyOf(numbers, capacity * defaultNumbers.length);
            objects = Arrays.copyOf(objects, capacity * defaultObjects.length);
            for (int i = 0; i < rows.size(); i++) {
                rows.get(i).numbers = numbers;
                rows.get(i).objects = objects;
            }
        }
        copyToRow(node, rows.size());
        rows.add(node);
    }

    /** Gives a node arrays of its own, so that it can be collected, and fills the gap with the last row. */
    void release(Node node) {
        int row = node.row;
        node.numbers = Arrays.copyOfRange(numbers, node.numberBase, node.numberBase + defaultNumbers.length);
        node.objects = Arrays.copyOfRange(objects, node.objectBase, node.objectBase + defaultObjects.length);
        node.numberBase = 0;
        node.objectBase = 0;
        Node last = rows.remove(rows.size() - 1);
        if (row < rows.size()) {
            copyToRow(last, row);
            rows.set(row, last);
        }
    }

    private void copyToRow(Node node, int row) {
        int numberBase = row * defaultNumbers.length;
        int objectBase = row * defaultObjects.length;
        System.arraycopy(node.numbers, node.numberBase, numbers, numberBase, defaultNumbers.length);
        System.arraycopy(node.objects, node.objectBase, objects, objectBase, defaultObjects.length);
        node.numbers = numbers;
        node.objects = objects;
        node.numberBase = numberBase;
        node.objectBase = objectBase;
        node.row = row;
    }
}
