package dev.pitelier.engine.drawing;

import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Back to front: by layer, pass and z_index, then by y under a node that sorts its children, then by tree order. */
final class DrawOrder {
    private DrawOrder() {}

    static int compare(Drawable a, Drawable b) {
        if (a.layerNumber != b.layerNumber) {
            return Integer.compare(a.layerNumber, b.layerNumber);
        }
        if (a.pass != b.pass) {
            return a.pass - b.pass;
        }
        if (a.zIndex != b.zIndex) {
            return Integer.compare(a.zIndex, b.zIndex);
        }
        int order = a.ySorted && b.ySorted ? compareByY(a, b) : 0;
        order = order == 0 ? Node.compareTreeOrder(a.node, b.node) : order;
        return order == 0 ? a.serial - b.serial : order;
    }

    /**
     * Climbs to the common ancestor. If that sorts, each side counts as its topmost node that does not itself sort, so a
     * character's parts stay together and nested sorting nodes share one order.
     */
    @SuppressWarnings("ReferenceEquality")
    private static int compareByY(Drawable first, Drawable second) {
        Node a = first.node;
        Node b = second.node;
        Node standsForA = a;
        Node standsForB = b;
        for (int depthA = first.depth, depthB = second.depth; a != b; ) {
            if (depthA >= depthB) {
                standsForA = sorts(a) ? standsForA : a;
                a = Objects.requireNonNull(a.parent());
                depthA--;
            } else {
                standsForB = sorts(b) ? standsForB : b;
                b = Objects.requireNonNull(b.parent());
                depthB--;
            }
        }
        boolean isOwnPicture = a == first.node || a == second.node;
        if (!sorts(a) || (isOwnPicture && !sorts(a.parent()))) {
            return 0;
        }
        double difference = standsForA.drawn().y() - standsForB.drawn().y();
        return difference < 0 ? -1 : difference > 0 ? 1 : 0;
    }

    private static boolean sorts(@Nullable Node node) {
        return node != null && node.isA(Nodes.NODE_2D) && node.bool(Nodes.Y_SORT);
    }
}
