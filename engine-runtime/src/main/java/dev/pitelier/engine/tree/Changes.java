package dev.pitelier.engine.tree;

import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.engine.schema.Property;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of one type that changed since they were last polled, each once, oldest change first. A node always counts
 * as changed when it enters the tree, is reparented, or becomes active or inactive. For removals, which cannot wait,
 * use a {@link TreeListener}.
 */
public final class Changes {
    final NodeType type;
    final int bit;
    final Set<Property> properties = new HashSet<>();
    boolean global;
    boolean drawn;

    private final Tree tree;
    private final List<Node> queue = new ArrayList<>();
    private int head;
    private int sweepAt = 64;

    Changes(Tree tree, NodeType type, int bit) {
        this.tree = tree;
        this.type = type;
        this.bit = bit;
    }

    /** Also counts writes to these properties, which may belong to subtypes. */
    public Changes of(Property... watched) {
        Collections.addAll(properties, watched);
        return rewired();
    }

    /** Also counts changes to {@link Node#global()}, its own or inherited. */
    public Changes ofGlobalTransform() {
        global = true;
        return rewired();
    }

    /** Also counts changes to {@link Node#drawn()}, which has the inherited visibility and tint too. A node is
     * reported again only once that has been read, so one that nobody draws costs nothing. */
    public Changes ofDrawnTransform() {
        drawn = true;
        return rewired();
    }

    /** The next changed node that is still in the tree, or null. */
    public @Nullable Node poll() {
        while (head < queue.size()) {
            Node node = queue.get(head++);
            node.queued &= ~bit;
            if (node.isInTree()) {
                // Only a fresh transform can go stale again, and so be reported again.
                if (global) {
                    node.global();
                }
                return node;
            }
        }
        queue.clear();
        head = 0;
        return null;
    }

    void add(Node node) {
        if (queue.size() >= sweepAt) {
            sweep();
        }
        queue.add(node);
    }

    /** Lets go of nodes that left, so that a queue that nobody polls holds no garbage. */
    private void sweep() {
        int kept = 0;
        for (int i = head; i < queue.size(); i++) {
            Node node = queue.get(i);
            if (node.isInTree()) {
                queue.set(kept++, node);
            } else {
                node.queued &= ~bit;
            }
        }
        while (queue.size() > kept) {
            queue.remove(queue.size() - 1);
        }
        head = 0;
        sweepAt = Math.max(sweepAt, kept * 2);
    }

    private Changes rewired() {
        tree.rewire();
        return this;
    }
}
