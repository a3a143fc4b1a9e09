package dev.pitelier.assets.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pitelier.assets.scene.SceneTables;
import dev.pitelier.assets.toml.TomlValue;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a merge by id and property cannot see: that the nodes have to make a tree afterwards. */
final class SceneMerge {
    private static final String PARENT = "parent";

    /** One version's nodes and instances. */
    private record Version(
            TomlValue.Table file, Map<String, TomlValue.Table> nodes, Map<String, TomlValue.Table> instances) {
        Version(TomlValue.Table file) {
            this(file, SceneTables.of(file, "node"), SceneTables.of(file, "instance"));
        }

        Map<String, TomlValue.Table> items(boolean ofNodes) {
            return ofNodes ? nodes : instances;
        }

        TomlValue.Table toToml() {
            return file.with("node", new TomlValue.Array(List.copyOf(nodes.values())))
                    .with(
                            "instance",
                            instances.isEmpty() ? null : new TomlValue.Array(List.copyOf(instances.values())));
        }
    }

    private final Version base;
    private final Version ours;
    private final Version theirs;
    private final Choices choices;

    SceneMerge(TomlValue.Table base, TomlValue.Table ours, TomlValue.Table theirs, Choices choices) {
        this.base = new Version(base);
        this.ours = new Version(ours);
        this.theirs = new Version(theirs);
        this.choices = choices;
    }

    TomlValue.Table merge() {
        Set<String> everyNode = Stream.of(base, ours, theirs)
                .flatMap(side -> side.nodes().keySet().stream())
                .collect(Collectors.toSet());
        settleDeletions(Side.OURS, ours, theirs);
        settleDeletions(Side.THEIRS, theirs, ours);
        var merged = new Version(new ValueMerge(choices).merge(base.toToml(), ours.toToml(), theirs.toToml()));
        breakCycles(merged);
        TomlValue root = TomlValue.of(merged.file().text("root"));
        merged.nodes()
                .replaceAll((id, node) ->
                        everyNode.contains(node.text(PARENT)) && !merged.nodes().containsKey(node.text(PARENT))
                                ? node.with(PARENT, root)
                                : node);
        merged.instances()
                .replaceAll((id, instance) ->
                        isGone(instance.text(PARENT), merged, everyNode) ? instance.with(PARENT, root) : instance);
        return new Version(merged.file(), SceneTables.parentsFirst(merged.nodes()), merged.instances()).toToml();
    }

    /** An instance may hang under a node that another instance brings. */
    private boolean isGone(String parent, Version merged, Set<String> everyNode) {
        Predicate<Version> brings = side ->
                side.instances().values().stream().anyMatch(instance -> parent.startsWith(instance.text("prefix")));
        return !parent.isEmpty()
                && !merged.nodes().containsKey(parent)
                && (everyNode.contains(parent) || !brings.test(merged));
    }

    /** Asks once for each branch that one side deleted and the other worked in, and makes the versions agree with the answer. */
    private void settleDeletions(Side side, Version deleter, Version keeper) {
        Predicate<String> isDeleted =
                id -> base.nodes().containsKey(id) && !deleter.nodes().containsKey(id);
        // For each of the keeper's nodes that the deletion would take along, the top of its branch.
        Map<String, String> tops = new HashMap<>();
        Set<String> contested = new LinkedHashSet<>();
        keeper.nodes().forEach((id, node) -> {
            String top = tops.get(node.text(PARENT));
            if (isDeleted.test(id) || (top != null && !deleter.nodes().containsKey(id)))
                tops.put(id, requireNonNullElse(top, id));
        });
        for (boolean ofNodes : List.of(true, false)) {
            keeper.items(ofNodes).forEach((id, item) -> {
                TomlValue.Table was = base.items(ofNodes).get(id);
                boolean goes = !deleter.items(ofNodes).containsKey(id);
                String top = ofNodes && goes ? tops.get(id) : tops.get(item.text(PARENT));
                boolean worked = was == null
                        || (goes
                                ? !TomlValue.same(was, item)
                                : !was.text(PARENT).equals(item.text(PARENT)));
                if (top != null && worked) contested.add(top);
            });
        }
        for (String top : contested) {
            String deleted = "(deleted)";
            String kept = "(kept, with the changes in it)";
            boolean deletes = side
                    == choices.decide(new Conflict(
                            "/node/" + top,
                            Words.nameOf(requireNonNull(keeper.nodes().get(top))),
                            side.pick(deleted, kept),
                            side.pick(kept, deleted)));
            for (boolean ofNodes : List.of(true, false))
                settle(ofNodes, deleter, keeper, id -> top.equals(tops.get(id)), deletes);
        }
    }

    private void settle(boolean ofNodes, Version deleter, Version keeper, Predicate<String> inBranch, boolean deletes) {
        Map<String, TomlValue.Table> items = keeper.items(ofNodes);
        for (String id : List.copyOf(items.keySet())) {
            TomlValue.Table item = requireNonNull(items.get(id));
            if (!inBranch.test(item.text(PARENT)) && !(ofNodes && inBranch.test(id))) continue;
            TomlValue.Table elsewhere = deleter.items(ofNodes).get(id);
            if (elsewhere != null) {
                if (deletes) items.put(id, item.with(PARENT, elsewhere.entries().get(PARENT)));
            } else if (deletes) {
                items.remove(id);
            } else {
                // It now looks like the keeper's addition, which stays.
                base.items(ofNodes).remove(id);
            }
        }
    }

    /** Each side may have moved a node under the other's. */
    private void breakCycles(Version merged) {
        Set<String> settled = new HashSet<>();
        for (List<String> cycle = cycleIn(merged.nodes()); !cycle.isEmpty(); cycle = cycleIn(merged.nodes())) {
            List<String> ids = cycle;
            String names = ids.stream()
                    .map(id -> Words.nameOf(requireNonNull(merged.nodes().get(id))))
                    .collect(Collectors.joining(" and "));
            if (!settled.addAll(ids)) {
                merged.nodes()
                        .computeIfPresent(
                                ids.getFirst(),
                                (id, node) -> node.with(
                                        PARENT,
                                        id.equals(merged.file().text("root"))
                                                ? null
                                                : TomlValue.of(merged.file().text("root"))));
                continue;
            }
            Version chosen = choices.decide(new Conflict(
                            "/cycle/" + Collections.min(ids),
                            names + ": parents",
                            parents(ours, ids),
                            parents(theirs, ids)))
                    .pick(ours, theirs);
            ids.forEach(each -> merged.nodes()
                    .computeIfPresent(
                            each,
                            (id, node) -> node.with(
                                    PARENT,
                                    chosen.nodes()
                                            .getOrDefault(id, node)
                                            .entries()
                                            .get(PARENT))));
        }
    }

    private static String parents(Version side, List<String> ids) {
        return ids.stream()
                .map(side.nodes()::get)
                .filter(Objects::nonNull)
                .map(node -> Words.nameOf(node) + " under "
                        + Words.nameOf(side.nodes().getOrDefault(node.text(PARENT), node)))
                .collect(Collectors.joining(", "));
    }

    private static List<String> cycleIn(Map<String, TomlValue.Table> nodes) {
        Set<String> sound = new HashSet<>();
        for (String start : nodes.keySet()) {
            Set<String> trail = new LinkedHashSet<>();
            for (String id = start;
                    nodes.containsKey(id) && !sound.contains(id);
                    id = nodes.get(id).text(PARENT)) {
                String again = id;
                if (!trail.add(id))
                    return trail.stream().dropWhile(each -> !each.equals(again)).toList();
            }
            sound.addAll(trail);
        }
        return List.of();
    }
}
