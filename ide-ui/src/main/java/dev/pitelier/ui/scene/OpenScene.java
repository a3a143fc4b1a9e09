package dev.pitelier.ui.scene;

import static dev.pitelier.ui.widgets.Messages.text;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.editing.EditResult;
import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.editing.SceneEditor;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.PathResolver;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.ExpandedScene;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scene.SceneExpander;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.ide.live.Draft;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.project.OpenProject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The scene that the tree, viewport and inspector show, and what is selected in it. */
public final class OpenScene {
    private final OpenProject project;
    private final List<Runnable> contentListeners = new ArrayList<>();
    private final List<Consumer<Object>> selectionListeners = new ArrayList<>();
    private final Map<ResPath, Set<String>> locks = new HashMap<>();
    private @Nullable ResPath path;
    private @Nullable Loaded loaded;
    private @Nullable Diagnostic fault;
    private String unnamed = "";
    private List<String> selection = List.of();

    private record Loaded(SceneDocument document, ExpandedScene expanded) {}

    public OpenScene(OpenProject project) {
        this.project = project;
        project.onChange(change -> {
            change.moved()
                    .forEach((from, to) ->
                            Optional.ofNullable(locks.remove(from)).ifPresent(ids -> locks.put(to, ids)));
            if (path == null) {
                return;
            }
            path = change.moved().getOrDefault(path, path);
            if (change.listChanged() || change.paths().stream().anyMatch(OpenScene::shapesScenes)) {
                load();
            }
        });
    }

    private static boolean shapesScenes(ResPath changed) {
        return changed.kind() == FileKind.SCENE || changed.extension().equals("toml");
    }

    public void show(@Nullable ResPath scene) {
        if (!Objects.equals(scene, path)) {
            path = scene;
            unnamed = "";
            selection = List.of();
            load();
            announceSelection(this);
        }
    }

    public boolean canEdit() {
        return project.canEdit();
    }

    public Optional<ResPath> path() {
        return Optional.ofNullable(path);
    }

    /** Whether there is a scene, and it could be read. The methods below that need one refuse otherwise. */
    public boolean isLoaded() {
        return loaded != null;
    }

    /** Why the scene could not be read. */
    public Optional<Diagnostic> fault() {
        return Optional.ofNullable(fault);
    }

    public SceneDocument document() {
        return required().document();
    }

    public ExpandedScene expanded() {
        return required().expanded();
    }

    public ExpandedNode node(String id) {
        return expanded().find(id).orElseThrow(() -> Refusal.notFound(text("scene.nodeGone")));
    }

    /** The node, then its ancestors up to the root. */
    public List<ExpandedNode> lineage(String id) {
        List<ExpandedNode> line = new ArrayList<>();
        for (String step = id;
                step != null && expanded().find(step).isPresent();
                step = node(step).node().parent()) {
            line.add(node(step));
        }
        return line;
    }

    /** The path that {@code get_node} takes from one node to another. */
    public String nodePath(String from, String to) {
        List<ExpandedNode> up = lineage(from);
        List<ExpandedNode> down = lineage(to);
        Stream<String> ascent = up.stream().filter(node -> !down.contains(node)).map(node -> "..");
        Stream<String> descent = down.reversed().stream()
                .filter(node -> !up.contains(node))
                .map(node -> node.node().name());
        String steps = Stream.concat(ascent, descent).collect(Collectors.joining("/"));
        return steps.isEmpty() ? "." : steps;
    }

    public @Nullable NodeType typeOf(ExpandedNode node) {
        return project.catalog().schema().type(node.node().type());
    }

    /** The file that a node's property names, if it names one that exists. */
    public Optional<ResPath> fileIn(ExpandedNode node, String key) {
        return Optional.ofNullable(node.node().props().get(key))
                .flatMap(TomlValue::asText)
                .flatMap(written -> project.resolve(node.file(), written));
    }

    public List<String> selection() {
        return selection;
    }

    public List<ExpandedNode> selectedNodes() {
        return selection.stream().map(this::node).toList();
    }

    /** The selected node, when there is exactly one. */
    public Optional<ExpandedNode> single() {
        return selection.size() == 1 ? expanded().find(selection.getFirst()) : Optional.empty();
    }

    /** @param source who made the choice, and so need not be told of it */
    public void select(List<String> ids, Object source) {
        selection = existing(ids);
        announceSelection(source);
    }

    Set<String> locked() {
        return path == null ? Set.of() : locks.getOrDefault(path, Set.of());
    }

    /** The locked nodes of every scene that has any. */
    public Map<ResPath, Set<String>> locks() {
        return locks.entrySet().stream()
                .filter(scene -> !scene.getValue().isEmpty())
                .collect(Collectors.toMap(Map.Entry::getKey, scene -> Set.copyOf(scene.getValue())));
    }

    public void restoreLocks(Map<ResPath, Set<String>> remembered) {
        remembered.forEach((scene, ids) -> locks.put(scene, new HashSet<>(ids)));
        contentListeners.forEach(Runnable::run);
    }

    /** A locked node and all below it are passed over by the pointer in the viewport. The file does not change. */
    void toggleLock(String id) {
        Set<String> locked = locks.computeIfAbsent(document().path(), scene -> new HashSet<>());
        if (!locked.remove(id)) {
            locked.add(id);
        }
        contentListeners.forEach(Runnable::run);
    }

    /** Applies an edit as one step to undo, and selects what it adds. */
    public void edit(String label, SceneEdit edit) {
        List<String> created = project.editScene(document().path(), label, edit);
        if (!created.isEmpty()) {
            select(created, this);
        }
    }

    /** Applies an edit together with changes to other files, as one step to undo. */
    public void edit(String label, SceneEdit edit, Consumer<Draft> first) {
        ResPath scene = document().path();
        List<String> created = new ArrayList<>();
        project.change(label, draft -> {
            first.accept(draft);
            EditResult result = new SceneEditor(draft).apply(SceneDocument.load(draft, scene), edit);
            draft.writeText(scene, result.text());
            created.addAll(result.created());
        });
        if (!created.isEmpty()) {
            select(created, this);
        }
    }

    /** Adds a node that is named after its type until {@link #rename} gives it a name of its own. */
    void addUnnamed(String label, SceneEdit edit) {
        edit(label, edit);
        unnamed = single().map(ExpandedNode::id).orElse("");
    }

    /**
     * Scripts find a node by its id, which is made from its first name and then never changes. So a node that was just
     * added is made again under its first real name.
     */
    public void rename(String id, String name) {
        SceneNode node = node(id).node();
        boolean fresh = id.equals(unnamed)
                && node.parent() != null
                && expanded().children(id).isEmpty()
                && node.script() == null;
        SceneNode named = new SceneNode(
                "", node.type(), name, node.parent(), node.props(), null, node.components(), node.groups());
        edit(
                text("scene.rename"),
                fresh
                        ? new SceneEdit.Batch(
                                List.of(new SceneEdit.Delete(List.of(id)), new SceneEdit.AddNode(named, null)))
                        : new SceneEdit.Rename(id, name));
        unnamed = "";
    }

    public void onContent(Runnable listener) {
        contentListeners.add(listener);
    }

    /** The listener is given whoever made the choice. */
    public void onSelection(Consumer<Object> listener) {
        selectionListeners.add(listener);
    }

    private void load() {
        loaded = null;
        fault = null;
        if (path != null && project.files().exists(path)) {
            try {
                SceneDocument document = project.scene(path);
                loaded = new Loaded(
                        document,
                        new SceneExpander(project::scene, new PathResolver(project.files())).expand(document));
            } catch (ProblemException broken) {
                fault = broken.diagnostic();
            }
        }
        List<String> before = selection;
        selection = existing(before);
        contentListeners.forEach(Runnable::run);
        if (!selection.equals(before)) {
            announceSelection(this);
        }
    }

    private List<String> existing(List<String> ids) {
        return isLoaded()
                ? ids.stream().filter(id -> expanded().find(id).isPresent()).toList()
                : List.of();
    }

    private void announceSelection(Object source) {
        selectionListeners.forEach(listener -> listener.accept(source));
    }

    private Loaded required() {
        if (loaded == null) {
            throw Refusal.invalid(text("scene.noneOpen"));
        }
        return loaded;
    }
}
