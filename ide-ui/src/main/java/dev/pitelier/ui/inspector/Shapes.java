package dev.pitelier.ui.inspector;

import static dev.pitelier.ui.widgets.Messages.text;

import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.media.MediaFacts;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.NodeType;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.scene.OpenScene;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds bodies and areas that have no collision shape, and gives them one. */
final class Shapes {
    private static final String TYPE = "CollisionShape2D";

    private final OpenProject project;
    private final OpenScene scene;

    Shapes(OpenProject project, OpenScene scene) {
        this.project = project;
        this.scene = scene;
    }

    boolean isLacking(ExpandedNode node) {
        NodeType type = scene.typeOf(node);
        NodeType collides = project.catalog().schema().type("CollisionObject2D");
        return node.origin() == null
                && type != null
                && collides != null
                && type.isA(collides)
                && !hasOneBelow(node.id());
    }

    private boolean hasOneBelow(String id) {
        return scene.expanded().children(id).stream()
                .anyMatch(child -> child.node().type().equals(TYPE) || hasOneBelow(child.id()));
    }

    /** The shape is as large as the node's picture, if it has one. */
    void addTo(ExpandedNode node) {
        Map<String, TomlValue> size = scene.expanded().children(node.id()).stream()
                .flatMap(child -> pictureSize(child).stream())
                .findFirst()
                .map(found -> Map.of("size", found))
                .orElse(Map.of());
        scene.edit(
                text("inspector.addShape"),
                new SceneEdit.AddNode(SceneNode.of("", TYPE, "Shape", node.id(), size), null));
    }

    private Optional<TomlValue> pictureSize(ExpandedNode sprite) {
        return scene.fileIn(sprite, "atlas")
                .map(atlas -> project.atlas(atlas).frames().values().iterator().next())
                .map(frame -> TomlValue.vector(frame.width(), frame.height()))
                .or(() -> scene.fileIn(sprite, "texture")
                        .map(image -> MediaFacts.of(image, project.files().read(image)))
                        .filter(image -> image.width() > 0)
                        .map(image -> TomlValue.vector(image.width(), image.height())));
    }

    /** A shape has the measures of every kind of shape, of which only its own kind's count. */
    static Set<String> unusedMeasures(ExpandedNode node) {
        String kind = Optional.ofNullable(node.node().props().get("shape"))
                .flatMap(TomlValue::asText)
                .orElse("box");
        return switch (node.node().type().equals(TYPE) ? kind : "") {
            case "box" -> Set.of("radius", "height", "points");
            case "circle" -> Set.of("size", "height", "points");
            case "capsule" -> Set.of("size", "points");
            case "polygon" -> Set.of("size", "radius", "height");
            default -> Set.of();
        };
    }
}
