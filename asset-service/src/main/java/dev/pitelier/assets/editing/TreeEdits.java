package dev.pitelier.assets.editing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.editing.Draft.Target;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.ExpandedScene;
import dev.pitelier.assets.scene.Scene;
import dev.pitelier.assets.scene.SceneInstance;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.scene.SceneReader;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlEditor;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.assets.toml.TomlWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The edits that add, delete and move tables. Parents stay before their children. */
final class TreeEdits {
    private static final List<String> NODES = List.of("node");
    private static final List<String> INSTANCES = List.of("instance");

    /** The places in the file of a node and all below it. */
    record Branch(String id, SortedSet<Integer> nodes, SortedSet<Integer> instances) {}

    private final Draft draft;

    TreeEdits(Draft draft) {
        this.draft = draft;
        draft.document();
    }

    void addNode(SceneEdit.AddNode edit) {
        SceneNode node = edit.node();
        draft.checkType(node.type());
        draft.checkName(node.name());
        Stream.concat(Stream.ofNullable(node.script()), node.components().stream())
                .forEach(script -> draft.checkPath(script.path()));
        Set<String> taken = draft.expanded().ids();
        String id = node.id().isEmpty() || node.id().contains(".") || taken.contains(node.id())
                ? Scene.idFor(node.name(), taken)
                : node.id();
        Map<String, TomlValue> props = new LinkedHashMap<>();
        node.props().forEach((key, given) -> {
            TomlValue value = draft.checkValue(node.type(), key, given);
            if (!draft.catalog.defaultOf(node.type(), key).equals(Optional.of(value))) props.put(key, value);
        });
        var added = new SceneNode(
                id,
                node.type(),
                node.name(),
                requireNonNullElse(node.parent(), scene().root()),
                props,
                node.script(),
                node.components(),
                node.groups());
        insert(TomlWriter.table(NODES, added.toToml().entries(), true), edit.before());
    }

    void addInstance(SceneEdit.AddInstance edit) {
        SceneInstance instance = edit.instance();
        ResPath path = draft.paths.resolve(draft.parsed().path(), instance.scene());
        ExpandedScene source = draft.expander.source(path);
        Map<String, TomlValue> overrides = new LinkedHashMap<>();
        instance.overrides().forEach((key, value) -> {
            String[] parts = key.split("\\.", -1);
            overrides.put(
                    key,
                    source.find(parts[0])
                            .filter(node -> parts.length == 2)
                            .map(node -> draft.checkValue(node.node().type(), parts[1], value))
                            .orElse(value));
        });
        String prefix = freePrefix(
                instance.prefix().isEmpty() ? Scene.idFor(path.stem(), Set.of()) + "_" : instance.prefix(),
                source.ids(),
                draft.expanded().ids());
        var added = new SceneInstance(
                instance.scene(),
                requireNonNullElse(instance.parent(), scene().root()),
                prefix,
                instance.name(),
                overrides);
        insert(TomlWriter.table(INSTANCES, added.toToml().entries(), true), edit.before());
    }

    /** {@code wanted} if it repeats no id; otherwise {@code gem2_}, {@code gem3_} and so on. */
    static String freePrefix(String wanted, Set<String> ids, Set<String> taken) {
        String base = wanted.replaceFirst("\\d*_*$", "");
        String prefix = wanted;
        for (int n = 2; ; n++) {
            String candidate = prefix;
            if (ids.stream().noneMatch(id -> taken.contains(candidate + id))) return prefix;
            prefix = (base.isEmpty() ? "copy" : base) + n + "_";
        }
    }

    /** Inserts tables whose ids and parents are already right. */
    void insert(String tables, @Nullable String before) {
        TomlDocument toml = draft.parsed().toml().withText(tables);
        Scene added = SceneReader.fragment(toml.root());
        Set<String> ids = added.nodes().stream().map(SceneNode::id).collect(Collectors.toSet());
        List<String> tops = new ArrayList<>();
        int at = 0;
        for (SceneNode node : added.nodes()) {
            if (ids.contains(node.parent())) continue;
            tops.add(node.id());
            at = Math.max(at, place(parent(node.parent()), before, Set.of()));
        }
        int instanceAt = instancePlace(before);
        List<Diagnostic> known = draft.expanded().problems();
        insert(NODES, at, toml);
        insert(INSTANCES, instanceAt, toml);
        refuseNewProblems(known);
        for (ExpandedNode node : draft.expanded().nodes()) {
            int index = node.origin() == null ? -1 : node.origin().instance() - instanceAt;
            if (node.isInstanceRoot()
                    && index >= 0
                    && index < added.instances().size()
                    && !ids.contains(node.node().parent())) tops.add(node.id());
        }
        draft.created.addAll(tops);
    }

    private void insert(List<String> array, int at, TomlDocument from) {
        String tables = from.at(array).items().stream()
                .map(item -> from.edit().copyTable(item.path(), true))
                .collect(Collectors.joining());
        if (!tables.isEmpty()) draft.editor().insertTables(array, at, tables);
        draft.document();
    }

    private void refuseNewProblems(List<Diagnostic> known) {
        Set<String> before = known.stream().map(Diagnostic::message).collect(Collectors.toSet());
        for (Diagnostic problem : draft.expanded().problems()) {
            if (problem.isError() && !before.contains(problem.message()))
                throw new ProblemException(problem.at(draft.location()));
        }
    }

    private Target parent(@Nullable String id) {
        return draft.own(draft.find(requireNonNullElse(id, scene().root())), "add a child to");
    }

    /** Where in the file a child goes: before {@code before}, or after the last node below its parent. */
    private int place(Target parent, @Nullable String before, Set<Integer> ignored) {
        int sibling = draft.indexOf(before);
        if (sibling > parent.index()
                && !ignored.contains(sibling)
                && parent.node().id().equals(scene().nodes().get(sibling).parent())) return sibling;
        return branch(parent.node().id()).nodes().stream()
                        .filter(index -> !ignored.contains(index))
                        .reduce(parent.index(), Math::max)
                + 1;
    }

    private int instancePlace(@Nullable String before) {
        return Optional.ofNullable(before)
                .flatMap(draft.expanded()::find)
                .filter(ExpandedNode::isInstanceRoot)
                .map(node -> requireNonNull(node.origin()).instance())
                .orElse(scene().instances().size());
    }

    Branch branch(String id) {
        var branch = new Branch(id, new TreeSet<>(), new TreeSet<>());
        Deque<ExpandedNode> open =
                new ArrayDeque<>(List.of(draft.expanded().find(id).orElseThrow()));
        while (!open.isEmpty()) {
            ExpandedNode node = open.pop();
            if (node.origin() == null) branch.nodes().add(draft.indexOf(node.id()));
            else branch.instances().add(node.origin().instance());
            open.addAll(draft.expanded().children(node.id()));
        }
        return branch;
    }

    /** The branches of those nodes that lie below no other of them, in file order. */
    List<Branch> branches(List<String> ids, String action) {
        ids.forEach(draft::find);
        Set<String> chosen = Set.copyOf(ids);
        Set<String> covered = new HashSet<>();
        List<Branch> branches = new ArrayList<>();
        for (ExpandedNode node : draft.expanded().nodes()) {
            if (covered.contains(node.node().parent())) {
                covered.add(node.id());
            } else if (chosen.contains(node.id())) {
                draft.ownOrInstance(draft.find(node.id()), action);
                covered.add(node.id());
                branches.add(branch(node.id()));
            }
        }
        return branches;
    }

    String tables(Branch branch) {
        TomlEditor editor = draft.parsed().toml().edit();
        return Stream.concat(
                        branch.nodes().stream().map(index -> List.of("node", index)),
                        branch.instances().stream().map(index -> List.of("instance", index)))
                .map(path -> editor.copyTable(path, false))
                .collect(Collectors.joining());
    }

    @Nullable
    String nextSibling(String id) {
        ExpandedNode node = draft.expanded().find(id).orElseThrow();
        List<ExpandedNode> siblings =
                draft.expanded().children(requireNonNullElse(node.node().parent(), ""));
        for (int i = 0; i + 1 < siblings.size(); i++) {
            if (siblings.get(i) == node) return siblings.get(i + 1).id();
        }
        return null;
    }

    void delete(SceneEdit.Delete edit) {
        if (edit.nodes().contains(scene().root()))
            throw draft.refusal("the root cannot be deleted", "Delete the scene's file instead.");
        Set<Integer> nodes = new HashSet<>();
        Set<Integer> instances = new HashSet<>();
        for (Branch branch : branches(edit.nodes(), "delete")) {
            nodes.addAll(branch.nodes());
            instances.addAll(branch.instances());
        }
        draft.editor().removeItems(NODES, nodes).removeItems(INSTANCES, instances);
        draft.document();
    }

    void move(SceneEdit.Move edit) {
        Target target = draft.ownOrInstance(draft.find(edit.node()), "move");
        Target parent = parent(edit.parent());
        Branch branch = branch(edit.node());
        if (branch.nodes().contains(parent.index()) || edit.node().equals(scene().root())) {
            throw draft.refusal(
                    "\"" + target.node().name() + "\" cannot be moved below itself", "Choose a parent outside it.");
        }
        String oldParent = requireNonNull(
                draft.expanded().find(edit.node()).orElseThrow().node().parent());
        String before = edit.node().equals(edit.before()) ? nextSibling(edit.node()) : edit.before();
        List<Diagnostic> known = draft.expanded().problems();
        boolean own = target.origin() == null;
        int at = own ? place(parent, before, branch.nodes()) : instancePlace(before);
        boolean inPlace = (!own || parent.index() < target.index())
                && draft.expanded().children(edit.parent()).stream()
                        .filter(sibling -> (sibling.origin() == null) == own
                                && !sibling.id().equals(edit.node()))
                        .mapToInt(sibling -> draft.find(sibling.id()).index())
                        .allMatch(index -> (index < at) == (index < target.index()));
        if (own || !oldParent.equals(edit.parent()))
            draft.editor().set(target.path("parent"), TomlValue.of(edit.parent()));
        draft.document();
        if (!inPlace) draft.editor().moveItems(own ? NODES : INSTANCES, own ? branch.nodes() : branch.instances(), at);
        draft.document();
        refuseNewProblems(known);
    }

    private Scene scene() {
        return draft.parsed().scene();
    }
}
