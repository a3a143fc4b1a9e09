package dev.pitelier.ui.scene;

import static dev.pitelier.ui.widgets.Messages.text;

import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.editing.SceneEditor;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.SceneInstance;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.toml.TomlText;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.ui.commands.Action;
import dev.pitelier.ui.commands.Actions;
import dev.pitelier.ui.project.FilePrompts;
import dev.pitelier.ui.project.Names;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Picker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What can be done to the open scene's nodes, from the tree, the viewport, the keyboard or the palette. */
public final class SceneActions {
    /** The {@code data-scope} of the tree and the viewport. */
    static final String SCOPE = "scene";

    final Action add;
    final Action instance;
    final Action attachScript;
    final NodeAdder adder;
    private final OpenProject project;
    private final OpenScene scene;
    private final NodeScripts scripts;
    private final List<List<Action>> menu;
    private Consumer<String> renamer = id -> {};
    private String clipboard = "";

    public SceneActions(OpenProject project, OpenScene scene, NodeScripts scripts, Actions actions) {
        this.project = project;
        this.scene = scene;
        this.scripts = scripts;
        adder = new NodeAdder(project, scene);
        boolean edits = project.canEdit();
        BooleanSupplier own =
                () -> scene.single().filter(node -> node.origin() == null).isPresent();
        BooleanSupplier some = () -> !scene.selection().isEmpty();
        BooleanSupplier branches = () -> some.getAsBoolean()
                && !scene.selection().contains(scene.expanded().root());
        add = Action.of(text("scene.add"), "plus", () -> adder.pickType(text("scene.add"), this::addAndName))
                .keys("Ctrl+A")
                .in(SCOPE)
                .onlyIf(edits)
                .when(scene::isLoaded);
        instance = Action.of(text("scene.instance"), "link", this::pickInstance)
                .keys("Ctrl+Shift+A")
                .in(SCOPE)
                .onlyIf(edits)
                .when(scene::isLoaded);
        attachScript = Action.of(text("scene.attach"), "file-plus", () -> scripts.askToAttach(only()))
                .onlyIf(edits)
                .when(own);
        menu = List.of(
                List.of(add, instance, attachScript),
                List.of(
                        keyed(text("scene.cut"), "scissors", "Ctrl+X", this::cut)
                                .when(branches),
                        keyed(text("scene.copy"), "copy", "Ctrl+C", this::copy).when(branches),
                        keyed(text("scene.paste"), "clipboard-paste", "Ctrl+V", this::paste)
                                .when(() -> scene.isLoaded() && !clipboard.isEmpty()),
                        keyed(text("scene.duplicate"), "copy-plus", "Ctrl+D", this::duplicate)
                                .when(branches)),
                List.of(
                        keyed(text("scene.rename"), "pencil", "F2", () -> renamer.accept(only().id()))
                                .when(() -> scene.single().isPresent()),
                        Action.of(text("scene.retype"), "replace", this::retype)
                                .onlyIf(edits)
                                .when(own),
                        Action.of(text("scene.reparent"), "corner-down-right", this::pickParent)
                                .onlyIf(edits)
                                .when(branches),
                        keyed(text("scene.up"), "arrow-up", "Ctrl+ArrowUp", () -> shift(-1))
                                .when(() -> scene.single().isPresent()),
                        keyed(text("scene.down"), "arrow-down", "Ctrl+ArrowDown", () -> shift(1))
                                .when(() -> scene.single().isPresent()),
                        Action.of(
                                        text("scene.lock"),
                                        "lock",
                                        () -> scene.selection().forEach(scene::toggleLock))
                                .keys("L")
                                .in(SCOPE)
                                .when(some),
                        Action.of(text("scene.saveBranch"), "clapperboard", this::saveBranch)
                                .onlyIf(edits)
                                .when(() -> own.getAsBoolean() && branches.getAsBoolean())),
                List.of(keyed(text("scene.delete"), "trash", "Delete Backspace", this::delete)
                        .when(branches)));
        menu.forEach(group -> group.forEach(actions::add));
    }

    List<List<Action>> menu() {
        return menu;
    }

    void renameWith(Consumer<String> startRenaming) {
        renamer = startRenaming;
    }

    /** Adds a node for a file, under the scene's root. */
    public void place(ResPath file) {
        adder.addFor(List.of(file), scene.expanded().root(), Map.of());
    }

    /** Files dropped on a node: a script is attached to it, and anything else is added below it. */
    void drop(List<ResPath> files, String target, Map<String, TomlValue> placing) {
        if (files.size() == 1 && files.getFirst().kind() == FileKind.SCRIPT) {
            scripts.attach(scene.node(target), files.getFirst());
        } else {
            adder.addFor(files, adder.ownAncestor(target), placing);
        }
    }

    /** Moves nodes in the tree. They stay where they are in the world, as far as positions alone can see to it. */
    void move(List<String> ids, String parent, @Nullable String before) {
        List<SceneEdit> edits = new ArrayList<>();
        for (String id : ids) {
            List<ExpandedNode> lineage = scene.lineage(id);
            if (id.equals(before) || lineage.stream().skip(1).anyMatch(ancestor -> ids.contains(ancestor.id()))) {
                continue;
            }
            edits.add(new SceneEdit.Move(id, parent, before));
            Placement.keeping(lineage, scene.lineage(parent))
                    .ifPresent(position -> edits.add(new SceneEdit.SetProperty(id, "position", position)));
        }
        scene.edit(text("scene.moved"), new SceneEdit.Batch(edits));
    }

    private Action keyed(String label, String icon, String keys, Runnable work) {
        return Action.of(label, icon, work).keys(keys).in(SCOPE).onlyIf(project.canEdit());
    }

    private ExpandedNode only() {
        return scene.single().orElseThrow();
    }

    private void addAndName(NodeType type) {
        adder.add(type);
        renamer.accept(only().id());
    }

    private void pickInstance() {
        List<ResPath> others = project.filesOf(FileKind.SCENE).stream()
                .filter(path -> !path.equals(scene.document().path()))
                .toList();
        FilePrompts.addFiles(
                        new Picker(),
                        project,
                        others,
                        path -> adder.addFor(List.of(path), adder.parentForNew(), Map.of()))
                .open(text("scene.instance"), text("scene.noOthers"));
    }

    private void retype() {
        String id = only().id();
        adder.pickType(
                text("scene.retype"),
                type -> scene.edit(text("scene.retype"), new SceneEdit.ChangeType(id, type.name())));
    }

    private void pickParent() {
        List<String> moved = scene.selection();
        Picker picker = new Picker();
        for (ExpandedNode node : scene.expanded().nodes()) {
            if (node.origin() == null
                    && scene.lineage(node.id()).stream().noneMatch(step -> moved.contains(step.id()))) {
                picker.add(
                        NodeIcons.of(scene.typeOf(node)),
                        node.node().name(),
                        scene.nodePath(scene.expanded().root(), node.id()),
                        () -> move(moved, node.id(), null));
            }
        }
        picker.open(text("scene.reparent"));
    }

    private void shift(int direction) {
        ExpandedNode node = only();
        String parent = node.node().parent();
        if (parent == null) {
            return;
        }
        List<String> siblings =
                scene.expanded().children(parent).stream().map(ExpandedNode::id).toList();
        int place = siblings.indexOf(node.id()) + direction;
        if (place >= 0 && place < siblings.size()) {
            int before = direction > 0 ? place + 1 : place;
            move(List.of(node.id()), parent, before < siblings.size() ? siblings.get(before) : null);
        }
    }

    private void copy() {
        clipboard = new SceneEditor(project.files()).copy(scene.document(), scene.selection());
    }

    private void cut() {
        copy();
        delete();
    }

    private void paste() {
        // Pasting straight after copying means "one more of these", not "one inside itself".
        String parent = scene.single()
                .filter(node -> node.node().parent() != null && isCopyOf(node))
                .map(node ->
                        adder.ownAncestor(Objects.requireNonNull(node.node().parent())))
                .orElseGet(adder::parentForNew);
        scene.edit(text("scene.paste"), new SceneEdit.Paste(clipboard, parent, null));
    }

    private boolean isCopyOf(ExpandedNode node) {
        return clipboard.contains("name = "
                + TomlText.string(node.node().name().replaceFirst("\\d+$", "")).replaceFirst(".$", ""));
    }

    private void duplicate() {
        scene.edit(text("scene.duplicate"), new SceneEdit.Duplicate(scene.selection()));
    }

    private void delete() {
        scene.edit(text("scene.delete"), new SceneEdit.Delete(scene.selection()));
    }

    private void saveBranch() {
        SceneNode node = only().node();
        String name = Names.snakeCase(node.name());
        FilePrompts.askNew(project, text("scene.saveBranch"), "scenes/" + name + ".ptscn", path -> {
            String branch = new SceneEditor(project.files()).branchAsScene(scene.document(), node.id());
            TomlValue position = node.props().get("position");
            // With no prefix the nodes keep the ids by which scripts know them.
            SceneInstance instance = new SceneInstance(
                    path.toString(),
                    node.parent(),
                    "",
                    null,
                    position == null ? Map.of() : Map.of(node.id() + ".position", position));
            SceneEdit swap = new SceneEdit.Batch(
                    List.of(new SceneEdit.Delete(List.of(node.id())), new SceneEdit.AddInstance(instance, null)));
            scene.edit(text("scene.saveBranch"), swap, draft -> draft.writeText(path, branch));
        });
    }
}
