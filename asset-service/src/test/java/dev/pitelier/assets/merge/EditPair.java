package dev.pitelier.assets.merge;

import static dev.pitelier.assets.RandomScenes.EDITOR;

import dev.pitelier.assets.RandomScenes;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.toml.TomlValue;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two edits of one scene that touch different properties or nodes. */
public record EditPair(SceneDocument base, SceneEdit ours, SceneEdit theirs) {
    public static EditPair apart(long seed) {
        var random = new RandomScenes(seed);
        SceneDocument base = random.scene();
        while (true) {
            var pair = new EditPair(base, random.edit(base), random.edit(base));
            if (!pair.ourText().equals(base.text()) && !pair.theirText().equals(base.text()) && pair.isApart())
                return pair;
        }
    }

    public String ourText() {
        return EDITOR.apply(base, ours).text();
    }

    public String theirText() {
        return EDITOR.apply(base, theirs).text();
    }

    /** They change no fact in common, and either can be done after the other. Two new nodes are different nodes, whatever their ids. */
    private boolean isApart() {
        // The second copy would copy the first, so one edit after the other is no model of this pair.
        if (ours instanceof SceneEdit.Duplicate && theirs instanceof SceneEdit.Duplicate) return false;
        Map<String, Object> was = RandomScenes.meaning(base);
        Set<String> shared = changedFacts(ours, was);
        shared.retainAll(changedFacts(theirs, was));
        return shared.isEmpty()
                && Stream.of(List.of(ours, theirs), List.of(theirs, ours))
                        .allMatch(both -> new Findings()
                                .optional(() -> EDITOR.apply(base, new SceneEdit.Batch(both)))
                                .isPresent());
    }

    private Set<String> changedFacts(SceneEdit edit, Map<String, Object> was) {
        Map<String, Object> now = RandomScenes.meaning(EDITOR.apply(base, edit).document());
        Set<String> changed = Stream.concat(was.keySet().stream(), now.keySet().stream())
                .filter(key -> !key.endsWith("/children")
                        && was.containsKey(key.split("/", 2)[0] + "/id")
                        && !Objects.equals(was.get(key), now.get(key)))
                .collect(Collectors.toCollection(HashSet::new));
        if (edit instanceof SceneEdit.Move move) changed.add(move.node() + "/parent");
        return changed;
    }

    /** Whether a scene has both edits: the nodes of one edit after the other, whatever the ids and names of the new ones. */
    public boolean isIn(SceneDocument merged) {
        List<SceneEdit> inTurn = theirs instanceof SceneEdit.Duplicate ? List.of(theirs, ours) : List.of(ours, theirs);
        return contents(merged)
                .equals(contents(EDITOR.apply(base, new SceneEdit.Batch(inTurn)).document()));
    }

    private Map<Object, Long> contents(SceneDocument scene) {
        Set<String> old = RandomScenes.expand(base).ids();
        return RandomScenes.expand(scene).nodes().stream()
                .map(ExpandedNode::node)
                .map(node -> {
                    TomlValue.Table table = old.contains(node.id())
                            ? node.toToml()
                            : node.toToml().with("id", null).with("name", null);
                    return node.parent() == null || old.contains(node.parent()) ? table : table.with("parent", null);
                })
                .collect(Collectors.groupingBy(table -> table, Collectors.counting()));
    }
}
