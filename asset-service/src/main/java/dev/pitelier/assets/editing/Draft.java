package dev.pitelier.assets.editing;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.diagnostics.Suggestions;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.registry.PathResolver;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.ExpandedScene;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scene.SceneExpander;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.assets.toml.Splice;
import dev.pitelier.assets.toml.TomlEditor;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.assets.toml.TomlWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A scene in the middle of an edit. Changes to different nodes share one parse of the text, so that dragging a thousand
 * nodes costs about what dragging one does.
 */
final class Draft {
    /** The table that an id leads to: a {@code [[node]]}, or the {@code [[instance]]} that brings the node. */
    record Target(SceneNode node, int index, ExpandedNode.@Nullable Origin origin) {
        List<Object> path(Object... keys) {
            return TomlWriter.append(List.of(origin == null ? "node" : "instance", index), keys);
        }
    }

    final NodeCatalog catalog;
    final PathResolver paths;
    final SceneExpander expander;
    final List<String> created = new ArrayList<>();
    private final Set<List<Object>> touched = new HashSet<>();
    private SceneDocument parsed;
    private @Nullable TomlEditor pending;
    private @Nullable Map<String, Integer> indexes;
    private @Nullable ExpandedScene expanded;

    Draft(SceneDocument document, ProjectFiles files, NodeCatalog catalog) {
        this.parsed = document;
        this.catalog = catalog;
        paths = new PathResolver(files);
        expander = new SceneExpander(path -> SceneDocument.load(files, path), paths);
    }

    /** The scene with every change so far. */
    SceneDocument document() {
        if (pending != null) {
            List<Splice> splices = pending.splices();
            pending = null;
            touched.clear();
            if (!splices.isEmpty()) reparse(Splice.apply(parsed.text(), splices));
        }
        return parsed;
    }

    /** The scene that {@link #editor} works on, without the changes that are pending there. */
    SceneDocument parsed() {
        return parsed;
    }

    TomlEditor editor() {
        if (pending == null) pending = parsed.toml().edit();
        return pending;
    }

    private void reparse(String text) {
        Limits.checkSize(parsed.path(), text.length());
        parsed = SceneDocument.parse(parsed.path(), text);
        indexes = null;
        expanded = null;
    }

    /** Of {@link #parsed}. */
    ExpandedScene expanded() {
        if (expanded == null) expanded = expander.expand(parsed);
        return expanded;
    }

    /** The place of one of the scene's own nodes, or -1. */
    int indexOf(@Nullable String id) {
        if (indexes == null) {
            indexes = new HashMap<>();
            for (SceneNode node : parsed.scene().nodes()) indexes.put(node.id(), indexes.size());
        }
        return indexes.getOrDefault(id, -1);
    }

    Target find(String id) {
        int index = indexOf(id);
        if (index >= 0) return new Target(parsed.scene().nodes().get(index), index, null);
        ExpandedNode node = expanded()
                .find(id)
                .orElseThrow(() -> refusal(
                        "no node has the id \"" + id + "\"",
                        Suggestions.fix(id, expanded().ids(), "It may have been deleted.")));
        ExpandedNode.Origin origin = requireNonNull(node.origin());
        return new Target(node.node(), origin.instance(), origin);
    }

    /** As {@link #find}, for a change to that table alone. Parses again only if one is already pending there. */
    Target claim(String id) {
        if (touched.contains(find(id).path())) document();
        Target target = find(id);
        touched.add(target.path());
        return target;
    }

    /** Refuses {@code action} on a node that belongs to another scene. */
    Target own(Target target, String action) {
        if (target.origin() == null) return target;
        throw refusal(
                "cannot " + action + " \"" + target.node().name() + "\" here, because it is part of an instance",
                "Open " + target.origin().scene() + " and do it there.");
    }

    /** As {@link #own}, but an instance's root stands for the instance. */
    Target ownOrInstance(Target target, String action) {
        return target.origin() != null
                        && target.origin().rootId().equals(target.node().id())
                ? target
                : own(target, action);
    }

    Location location() {
        return parsed.path().location();
    }

    ProblemException refusal(String message, String fix) {
        return new ProblemException(Diagnostic.Kind.SCENE, location(), message, fix);
    }

    void checkType(String type) {
        refuseIf(catalog.typeFault(type, this::location));
    }

    /** The value in canonical form. */
    TomlValue checkValue(String type, String key, TomlValue value) {
        if (key.isEmpty() || key.contains("."))
            throw refusal(
                    "\"" + key + "\" cannot be the name of a property", "Use a name without dots, such as position.");
        refuseIf(catalog.valueFault(type, key, value, this::location));
        if (catalog.namesFile(type, key))
            value.asText().filter(text -> !text.isEmpty()).ifPresent(this::checkPath);
        return catalog.canonical(type, key, value);
    }

    void checkPath(String written) {
        try {
            paths.resolve(parsed.path(), written);
        } catch (ProblemException problem) {
            throw new ProblemException(problem.diagnostic().at(location()));
        }
    }

    void checkName(String name) {
        if (name.isBlank() || name.contains("/") || name.equals(".") || name.equals("..")) {
            throw refusal(
                    "\"" + name + "\" cannot be the name of a node",
                    "Give it a name without /, since get_node separates names with that.");
        }
    }

    private static void refuseIf(Optional<Diagnostic> fault) {
        if (fault.isPresent()) throw new ProblemException(fault.get());
    }
}
