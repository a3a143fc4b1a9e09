package dev.pitelier.assets.editing;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.editing.TreeEdits.Branch;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.Scene;
import dev.pitelier.assets.scene.SceneInstance;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.scene.SceneReader;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlEditor;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.assets.toml.TomlText;
import dev.pitelier.assets.toml.TomlValue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Copies branches as text, and pastes them under new ids. The text keeps its spelling and inner comments. */
final class Clipboard {
    private final Draft draft;

    Clipboard(Draft draft) {
        this.draft = draft;
    }

    String copy(List<String> ids) {
        var tree = new TreeEdits(draft);
        TomlDocument toml =
                parse(tree.branches(ids, "copy").stream().map(tree::tables).collect(Collectors.joining()));
        Scene copied = SceneReader.fragment(toml.root());
        TomlEditor editor = toml.edit();
        ResPath from = draft.parsed().path();
        // A relative path would mean something else in another folder's scene.
        Consumer<TomlNode> anchor = node -> {
            if (!node.isText() || node.text().isEmpty() || node.text().contains("://")) return;
            draft.paths
                    .tryResolve(from, node.text())
                    .ifPresent(path -> editor.set(node.path(), TomlValue.of(path.toString())));
        };
        for (TomlNode node : toml.root().get("node").items()) {
            node.get("props").entries().stream()
                    .filter(prop -> draft.catalog.namesFile(node.get("type").text(), prop.key()))
                    .forEach(anchor);
            anchor.accept(node.get("script").get("path"));
            node.get("components").items().forEach(component -> anchor.accept(component.get("path")));
        }
        for (int i = 0; i < copied.instances().size(); i++) {
            anchor.accept(toml.at(List.of("instance", i, "scene")));
            if (copied.instances().get(i).parent() == null)
                editor.set(
                        List.of("instance", i, "parent"),
                        TomlValue.of(draft.parsed().scene().root()));
        }
        return editor.text().stripLeading();
    }

    String asScene(String id) {
        draft.own(draft.find(id), "save as a scene");
        TomlDocument toml = parse("format_version = 1\nroot = " + TomlText.string(id) + "\n\n" + copy(List.of(id)));
        toml = toml.without(List.of("node", 0, "parent"));
        return toml.edit()
                .removeWithEmptyTable(List.of("node", 0, "props", "position"))
                .text();
    }

    void duplicate(SceneEdit.Duplicate edit) {
        if (edit.nodes().contains(draft.parsed().scene().root()))
            throw draft.refusal("the root cannot be duplicated", "Duplicate the scene's file instead.");
        for (String id : new TreeEdits(draft)
                .branches(edit.nodes(), "duplicate").stream().map(Branch::id).toList()) {
            String parent = requireNonNull(
                    draft.expanded().find(id).orElseThrow().node().parent());
            paste(new SceneEdit.Paste(copy(List.of(id)), parent, new TreeEdits(draft).nextSibling(id)));
        }
    }

    void paste(SceneEdit.Paste edit) {
        var tree = new TreeEdits(draft);
        TomlDocument toml = parse(edit.clipboard());
        Scene pasted = SceneReader.fragment(toml.root());
        if (pasted.nodes().isEmpty() && pasted.instances().isEmpty())
            throw draft.refusal("the clipboard holds no nodes", "Copy a node first.");
        Set<String> taken = new HashSet<>(draft.expanded().ids());
        Set<String> names = draft.expanded().children(edit.parent()).stream()
                .map(node -> node.node().name())
                .collect(Collectors.toCollection(HashSet::new));
        Map<String, String> renamed = new HashMap<>();
        TomlEditor editor = toml.edit();
        for (int i = 0; i < pasted.nodes().size(); i++) {
            SceneNode node = pasted.nodes().get(i);
            String id =
                    taken.contains(node.id()) ? Scene.idFor(node.id().replaceFirst("_\\d+$", ""), taken) : node.id();
            taken.add(id);
            editor.set(List.of("node", i, "id"), TomlValue.of(id));
            editor.set(List.of("node", i, "parent"), TomlValue.of(renamed.getOrDefault(node.parent(), edit.parent())));
            if (!renamed.containsKey(node.parent()))
                editor.set(List.of("node", i, "name"), TomlValue.of(freeName(node.name(), names)));
            renamed.put(node.id(), id);
        }
        for (int i = 0; i < pasted.instances().size(); i++) {
            SceneInstance instance = pasted.instances().get(i);
            Set<String> ids = draft.expander
                    .source(draft.paths.resolve(draft.parsed().path(), instance.scene()))
                    .ids();
            String prefix = TreeEdits.freePrefix(instance.prefix(), ids, taken);
            ids.forEach(id -> taken.add(prefix + id));
            editor.set(
                    List.of("instance", i, "parent"),
                    TomlValue.of(renamed.getOrDefault(instance.parent(), edit.parent())));
            editor.set(List.of("instance", i, "prefix"), TomlValue.of(prefix));
            if (instance.name() != null && !renamed.containsKey(instance.parent()))
                editor.set(List.of("instance", i, "name"), TomlValue.of(freeName(instance.name(), names)));
        }
        tree.insert(editor.text(), edit.before());
    }

    /** {@code Gem}, then {@code Gem2}, {@code Gem3}. */
    private static String freeName(String wanted, Set<String> taken) {
        String name = wanted;
        for (int n = 2; !taken.add(name); n++) name = wanted.replaceFirst("\\d+$", "") + n;
        return name;
    }

    private static TomlDocument parse(String text) {
        return TomlDocument.parse("the clipboard", Diagnostic.Kind.SCENE, text);
    }
}
