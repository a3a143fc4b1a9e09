package dev.pitelier.ui.scene;

import static dev.pitelier.ui.widgets.Messages.text;

import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.Scene;
import dev.pitelier.assets.scene.SceneInstance;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.project.Names;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.widgets.Picker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Adds nodes to the open scene: by their type, or for a file that was dropped on it. */
final class NodeAdder {
    private final OpenProject project;
    private final OpenScene scene;

    NodeAdder(OpenProject project, OpenScene scene) {
        this.project = project;
        this.scene = scene;
    }

    void pickType(String title, Consumer<NodeType> picked) {
        Picker picker = new Picker();
        NodeTypes.offered(project)
                .forEach(type -> picker.add(NodeIcons.of(type), type.name(), type.doc(), () -> picked.accept(type)));
        picker.open(title);
    }

    void add(NodeType type) {
        String parent = parentForNew();
        scene.addUnnamed(
                text("scene.added", type.name()),
                adding(type.name(), freeName(type.name(), parent, Set.of()), parent, firstProperties(type)));
    }

    /** A label or a button with no text would be added as nothing to see. */
    private static Map<String, TomlValue> firstProperties(NodeType type) {
        return Set.of("Label", "Button").contains(type.name()) ? Map.of("text", TomlValue.of(type.name())) : Map.of();
    }

    /** The selected node or, when that belongs to an instance, the nearest one above it that is the scene's own. */
    String parentForNew() {
        return scene.selection().isEmpty()
                ? scene.expanded().root()
                : ownAncestor(scene.selection().getLast());
    }

    String ownAncestor(String id) {
        return scene.lineage(id).stream()
                .filter(node -> node.origin() == null)
                .map(ExpandedNode::id)
                .findFirst()
                .orElse(scene.expanded().root());
    }

    /** An image gives a sprite, an atlas an animated sprite, a map its node, a sound a player, and a scene an instance. */
    void addFor(List<ResPath> files, String parent, Map<String, TomlValue> placing) {
        Set<String> named = new HashSet<>();
        List<SceneEdit> edits = new ArrayList<>();
        for (ResPath dropped : files) {
            ResPath file = animatedFormOf(dropped);
            String wanted = Names.pascalCase(file.stem());
            boolean dressesParent = file.kind() != FileKind.SCENE
                    && file.kind() != FileKind.SOUND
                    && wanted.equals(scene.node(parent).node().name());
            String name = freeName(dressesParent ? "Sprite" : wanted, parent, named);
            named.add(name);
            edits.add(editFor(file, name, parent, new HashMap<>(placing)));
        }
        scene.edit(text("scene.added", String.join(", ", named)), new SceneEdit.Batch(edits));
    }

    /** Whoever drops a sprite sheet wants its animation, not all its frames in a row. */
    private ResPath animatedFormOf(ResPath file) {
        ResPath atlas = file.sibling(file.stem() + ".ptatlas");
        boolean animated = file.kind() == FileKind.IMAGE
                && project.files().exists(atlas)
                && !project.atlas(atlas).animations().isEmpty();
        return animated ? atlas : file;
    }

    private SceneEdit editFor(ResPath file, String name, String parent, Map<String, TomlValue> props) {
        TomlValue reference = TomlValue.of(file.toString());
        return switch (file.kind()) {
            case SCENE -> instancing(file, name, parent, props);
            case IMAGE -> {
                props.put("texture", reference);
                yield adding("Sprite2D", name, parent, props);
            }
            case MAP -> {
                props.put("tilemap", reference);
                yield adding("TileMap2D", name, parent, props);
            }
            case SOUND -> adding("AudioPlayer", name, parent, Map.of("sound", reference));
            case ATLAS -> {
                AtlasData atlas = project.atlas(file);
                Optional<String> animation =
                        atlas.animations().keySet().stream().min(Comparator.comparing(each -> !each.equals("idle")));
                props.put("atlas", reference);
                animation.ifPresentOrElse(
                        first ->
                                props.putAll(Map.of("animation", TomlValue.of(first), "autoplay", TomlValue.of(first))),
                        () -> props.put(
                                "frame",
                                TomlValue.of(atlas.frames().keySet().iterator().next())));
                yield adding(animation.isPresent() ? "AnimatedSprite2D" : "Sprite2D", name, parent, props);
            }
            default -> throw Refusal.invalid(text("scene.cannotPlace", file.name()));
        };
    }

    private SceneEdit instancing(ResPath file, String name, String parent, Map<String, TomlValue> props) {
        Scene source = project.scene(file).scene();
        Optional<SceneNode> root = source.nodes().stream()
                .filter(node -> node.id().equals(source.root()))
                .findFirst();
        Map<String, TomlValue> overrides = new HashMap<>();
        root.ifPresent(node -> props.forEach((key, value) -> {
            if (project.catalog().property(node.type(), key) != null) {
                overrides.put(node.id() + "." + key, value);
            }
        }));
        boolean keepsName = root.filter(node -> node.name().equals(name)).isPresent();
        return new SceneEdit.AddInstance(
                new SceneInstance(
                        file.toString(), parent, Names.snakeCase(name) + "_", keepsName ? null : name, overrides),
                null);
    }

    private static SceneEdit adding(String type, String name, String parent, Map<String, TomlValue> props) {
        return new SceneEdit.AddNode(SceneNode.of("", type, name, parent, props), null);
    }

    private String freeName(String wanted, String parent, Set<String> alsoTaken) {
        Set<String> taken = new HashSet<>(alsoTaken);
        scene.expanded()
                .children(parent)
                .forEach(sibling -> taken.add(sibling.node().name()));
        return Names.free(wanted, taken);
    }
}
