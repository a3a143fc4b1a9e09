package dev.pitelier.engine.scene;

import dev.pitelier.engine.schema.Property;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Origin;
import dev.pitelier.engine.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Brings the tree in line with an edited scene. A node whose id, type and script are unchanged survives, with its
 * script's state and connections, and takes the file's properties again. Nodes made at run time stay.
 */
final class Rebuild {
    private final Tree tree;
    private final List<Blueprint.Part> parts;
    private final Map<String, Blueprint.Part> partsById = new HashMap<>();

    Rebuild(Tree tree, Blueprint edited) {
        this.tree = tree;
        parts = edited.parts();
        for (Blueprint.Part part : parts) {
            partsById.put(part.id(), part);
        }
    }

    /** Whether the root survives; if it does not, the scene must be loaded afresh. */
    boolean isPossible() {
        Node root = tree.root();
        return root != null && root.id().equals(parts.get(0).id()) && survives(root);
    }

    void apply(Blueprint old) {
        Node root = Objects.requireNonNull(tree.root());
        List<Node> gone = new ArrayList<>();
        for (Blueprint.Part part : old.parts()) {
            Node node = tree.find(part.id());
            if (node != null && !survives(node)) {
                gone.add(node);
            }
        }
        for (Node node : gone) {
            for (Node below : node.subtree()) {
                Node parent = below.parent();
                if (survives(below) && parent != null && !survives(parent)) {
                    tree.reparent(below, root);
                }
            }
            tree.free(node);
        }
        tree.together(this::place);
    }

    /** Appending each node to its parent in file order leaves the siblings in file order. */
    private void place() {
        List<Node> nodes = new ArrayList<>();
        for (Blueprint.Part part : parts) {
            Node node = tree.find(part.id());
            if (node == null) {
                node = part.create(tree, "");
                tree.add(nodes.get(part.parent()), node);
            } else {
                reset(node, part);
                if (part.parent() != Blueprint.NO_PARENT) {
                    tree.reparent(node, nodes.get(part.parent()));
                }
            }
            nodes.add(node);
        }
    }

    private boolean survives(Node node) {
        Blueprint.Part part = partsById.get(node.id());
        Origin origin = node.origin();
        return part != null
                && origin != null
                && part.type().equals(node.type())
                && Objects.equals(part.origin().script(), origin.script());
    }

    private static void reset(Node node, Blueprint.Part part) {
        node.rename(part.name());
        node.setOrigin(part.origin());
        node.setExtras(part.extras());
        for (Property property : part.type().properties()) {
            if (property.isStored()) {
                node.set(
                        property,
                        part.properties().getOrDefault(property, part.type().defaultOf(property)));
            }
        }
    }
}
