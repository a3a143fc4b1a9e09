package dev.pitelier.assets.scene;

import dev.pitelier.assets.diagnostics.Diagnostic;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A scene with its instances expanded, for a tree, an inspector or a check. */
public final class ExpandedScene {
    private final String root;
    private final List<ExpandedNode> nodes;
    private final Map<String, ExpandedNode> byId;
    private final List<Diagnostic> problems;
    private final int instanceDepth;
    private final @Nullable Diagnostic endless;
    private @Nullable Map<String, List<ExpandedNode>> children;

    ExpandedScene(
            String root,
            Map<String, ExpandedNode> byId,
            List<Diagnostic> problems,
            int instanceDepth,
            @Nullable Diagnostic endless) {
        this.endless = endless;
        this.root = root;
        this.nodes = List.copyOf(byId.values());
        this.byId = byId;
        this.problems = problems;
        this.instanceDepth = instanceDepth;
    }

    public String root() {
        return root;
    }

    /** In file order: the scene's own, then each instance's. */
    public List<ExpandedNode> nodes() {
        return nodes;
    }

    public Optional<ExpandedNode> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    public Set<String> ids() {
        return Collections.unmodifiableSet(byId.keySet());
    }

    /** In order. A node whose parent is unknown, or comes after it, is shown under the root. */
    public synchronized List<ExpandedNode> children(String id) {
        if (children == null) {
            children = new HashMap<>();
            for (ExpandedNode node : nodes) {
                String parent = node.node().parent();
                if (parent != null)
                    children.computeIfAbsent(parent, key -> new ArrayList<>()).add(node);
            }
        }
        return Collections.unmodifiableList(children.getOrDefault(id, List.of()));
    }

    /** What keeps this file's nodes from making a tree: parents, instances, overrides and limits. */
    public List<Diagnostic> problems() {
        return problems;
    }

    @Nullable
    Diagnostic endless() {
        return endless;
    }

    int instanceDepth() {
        return instanceDepth;
    }
}
