package dev.pitelier.engine.parallel;

import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.scripting.Values;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Transform;
import dev.pitelier.vm.object.PyStr;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a lane has been told of a component's node. Before each turn it writes what has changed, for an {@link OwnNode}. */
final class NodeView {
    static final int END = 0;
    static final int LAYOUT = 1;

    /** This plus twice its place starts a number, and one more an object. */
    static final int FIRST_PLACE = 2;

    /** A type's properties, in the order of their places. */
    static final class Plan {
        private final NodeLayout layout;
        private final Property[] numbers;
        private final Property[] objects;

        Plan(NodeType type) {
            layout = NodeLayout.of(type);
            List<Property> withNumbers = new ArrayList<>();
            List<Property> withObjects = new ArrayList<>();
            for (Property property : type.properties()) {
                (property.type().width() == 0 ? withObjects : withNumbers).add(property);
            }
            numbers = withNumbers.toArray(new Property[0]);
            objects = withObjects.toArray(new Property[0]);
        }
    }

    private final Node node;
    private final Plan plan;
    private final double[] numbers;
    private final @Nullable Object[] objects;
    private boolean isIntroduced;

    NodeView(Node node, Plan plan) {
        this.node = node;
        this.plan = plan;
        numbers = new double[plan.layout.numberCount];
        objects = new Object[plan.layout.objectCount];
    }

    void writeChanges(BinaryWriter out, CopyWriter copies) {
        if (!node.isFreed()) {
            if (!isIntroduced) {
                isIntroduced = true;
                out.count(LAYOUT);
                plan.layout.write(out);
            }
            writeNumbers(out);
            writeObjects(out, copies);
        }
        out.count(END);
    }

    private void writeNumbers(BinaryWriter out) {
        int place = 0;
        for (Property property : plan.numbers) {
            write(out, place++, node.number(property));
            if (property.type().width() == 2) {
                write(out, place++, node.y(property));
            }
        }
        if (place < numbers.length) {
            Transform global = node.global();
            write(out, place, global.x());
            write(out, place + 1, global.y());
        }
    }

    private void write(BinaryWriter out, int place, double number) {
        if (numbers[place] != number) {
            numbers[place] = number;
            out.count(FIRST_PLACE + place * 2);
            out.number(number);
        }
    }

    private void writeObjects(BinaryWriter out, CopyWriter copies) {
        for (int place = 0; place < objects.length; place++) {
            Property property = place < plan.objects.length ? plan.objects[place] : null;
            Object now = property == null
                    ? node.name()
                    : property.type() == PropertyType.TEXT ? node.text(property) : node.items(property);
            if (objects[place] != now) {
                objects[place] = now;
                out.count(FIRST_PLACE + place * 2 + 1);
                copies.write(property == null ? PyStr.of(node.name()) : Values.fromValue(node.get(property)));
            }
        }
    }
}
