package dev.pitelier.engine.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Nodes in the order in which they entered the tree. A node that leaves leaves a gap until the frame ends, so a loop
 * over the list is safe whatever the scripts that it calls do.
 */
public final class NodeList {
    private final List<Node> nodes = new ArrayList<>();
    private int[] stays = new int[8];
    private int gaps;

    NodeList() {}

    /** The number of places, gaps included. */
    public int size() {
        return nodes.size();
    }

    /** The node at a place, or null for a gap. */
    public @Nullable Node get(int index) {
        Node node = nodes.get(index);
        return node.isInTree() && node.stay == stays[index] ? node : null;
    }

    void add(Node node) {
        if (nodes.size() == stays.length) {
            stays = Arrays.copyOf(stays, stays.length * 2);
        }
        stays[nodes.size()] = node.stay;
        nodes.add(node);
    }

    void noteGap() {
        gaps++;
    }

    /** Closes the gaps once they are a quarter of the list, which keeps a removal's cost constant. */
    void tidy() {
        if (gaps == 0 || gaps * 4 < nodes.size()) {
            return;
        }
        int kept = 0;
        for (int i = 0; i < nodes.size(); i++) {
            Node node = get(i);
            if (node != null) {
                stays[kept] = stays[i];
                nodes.set(kept++, node);
            }
        }
        while (nodes.size() > kept) {
            nodes.remove(nodes.size() - 1);
        }
        gaps = 0;
    }
}
