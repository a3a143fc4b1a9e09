package dev.pitelier.engine.lifecycle;

import dev.pitelier.engine.binding.ScriptError;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds nodes by path: child names between slashes, {@code .} and {@code ..}, or a slash and an id. */
public final class NodePaths {
    private NodePaths() {}

    /** The node at a path from another, or from the root; null when there is none. */
    public static @Nullable Node find(Tree tree, @Nullable Node from, String path) {
        return walk(tree, from, path, false);
    }

    /** As {@link #find}, but a miss is a {@code KeyError} that says where the path broke. */
    public static Node require(Tree tree, @Nullable Node from, String path) {
        Node node = walk(tree, from, path, true);
        if (node == null) {
            throw ScriptError.key("There is no node at \"" + path + "\".");
        }
        return node;
    }

    private static @Nullable Node walk(Tree tree, @Nullable Node from, String path, boolean explain) {
        boolean absolute = path.startsWith("/");
        Node node = absolute ? tree.find(path.substring(1)) : null;
        if (node != null) {
            return node;
        }
        node = from == null ? tree.root() : from;
        int start = absolute ? 1 : 0;
        while (start < path.length() && node != null) {
            int slash = path.indexOf('/', start);
            int end = slash < 0 ? path.length() : slash;
            String step = path.substring(start, end);
            boolean first = absolute && start == 1;
            Node next = first ? anchor(tree, step) : follow(node, step);
            if (next == null && explain) {
                throw ScriptError.key(first ? noSuchId(tree, step) : noSuchChild(node, step));
            }
            node = next;
            start = end + 1;
        }
        return path.equals("/") ? tree.root() : node;
    }

    private static @Nullable Node anchor(Tree tree, String step) {
        Node node = tree.find(step);
        Node root = tree.root();
        return node == null && root != null && (step.equals("root") || step.equals(root.name())) ? root : node;
    }

    private static @Nullable Node follow(Node node, String step) {
        return switch (step) {
            case "", "." -> node;
            case ".." -> node.parent();
            default -> node.child(step);
        };
    }

    private static String noSuchId(Tree tree, String id) {
        List<String> ids = new ArrayList<>();
        for (Node node : tree.nodes()) {
            ids.add(node.id());
        }
        return "No node has the id \"" + id + "\"." + Spelling.suggestion(id, ids);
    }

    private static String noSuchChild(Node node, String name) {
        if (name.equals("..")) {
            return node + " has no parent.";
        }
        List<String> names = new ArrayList<>();
        for (Node child : node.children()) {
            names.add(child.name());
        }
        return node + " has no child named \"" + name + "\"." + Spelling.suggestion(name, names);
    }
}
