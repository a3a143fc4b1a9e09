package dev.pitelier.assets.importing.tiled;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.importing.files.Element;
import dev.pitelier.assets.importing.files.Target;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.Value;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The nodes of the scene that is being made, in order. */
final class Nodes {
    static final String ROOT = "tiled_map";

    /** The ids that an import gives, and may take away again. A copy that the author made of such a node has another. */
    static final Pattern OWN_ID =
            Pattern.compile("tiled_(map|background|(layer|object)\\d+x*(_(tiles|picture|shape\\d+))?)");

    /** Stands for the atlas until its path is known. */
    static final TomlValue ATLAS = TomlValue.of("the map's atlas");

    private final Target target;
    private final NodeCatalog catalog;
    private final Map<String, SceneNode> nodes = new LinkedHashMap<>();
    private final Set<List<String>> names = new HashSet<>();

    /** Tile layers add their index to z_index, so what lies over them needs as much. */
    int depth;

    Nodes(Target target, NodeCatalog catalog) {
        this.target = target;
        this.catalog = catalog;
    }

    static String objectId(String number) {
        return "tiled_object" + number;
    }

    /** Old maps have no ids, and edited ones may repeat them. */
    String freeId(String kind, Element element) {
        String number = element.text("id", "");
        String id = "tiled_" + kind + (number.matches("\\d+") ? number : nodes.size() + "x");
        return nodes.containsKey(id) ? "tiled_" + kind + nodes.size() + "xx" : id;
    }

    /** Leaves out defaults, and keeps siblings' names apart. */
    void add(String id, String type, String name, @Nullable String parent, Map<String, TomlValue> given, String group) {
        if (nodes.size() == Limits.SCENE_NODES - 1) {
            throw new ProblemException(
                    Diagnostic.Kind.SCENE,
                    target.source().name().location(),
                    "this map needs more than the limit of 200,000 nodes",
                    "Use tile layers for what repeats, or split the map.");
        }
        Map<String, TomlValue> props = new LinkedHashMap<>(given);
        if (depth > 0
                && Set.of("Sprite2D", "AnimatedSprite2D", "Label", "TileMap2D").contains(type))
            props.put("z_index", TomlValue.of(depth));
        props.entrySet().removeIf(prop -> catalog.defaultOf(type, prop.getKey()).equals(Optional.of(prop.getValue())));
        String plain = name.replace('/', '_').replaceFirst("^[. ]*$", type);
        String free = names.add(List.of(String.valueOf(parent), plain)) ? plain : plain + id.replaceAll("\\D", "");
        nodes.put(
                id,
                new SceneNode(
                        id, type, free, parent, props, null, List.of(), group.isEmpty() ? List.of() : List.of(group)));
    }

    List<SceneNode> finish(Optional<ResPath> atlas) {
        return nodes.values().stream()
                .map(node -> {
                    Map<String, TomlValue> props = new LinkedHashMap<>(node.props());
                    if (ATLAS.equals(props.get("atlas")))
                        props.put("atlas", TomlValue.of(atlas.orElseThrow().toString()));
                    return new SceneNode(
                            node.id(), node.type(), node.name(), node.parent(), props, null, List.of(), node.groups());
                })
                .toList();
    }

    /** What layers and objects have in common: whether they show, their tint and opacity. */
    static Map<String, TomlValue> looks(Element element) {
        Map<String, TomlValue> props = new LinkedHashMap<>();
        props.put("visible", TomlValue.of(element.flag("visible", true)));
        int tint = CustomProperties.colour(element, "tintcolor", Value.Color.WHITE);
        props.put(
                "modulate",
                TomlValue.of(new Value.Color((tint & ~0xff)
                                | (int) Math.round((tint & 0xff) * Math.clamp(element.number("opacity", 1), 0, 1)))
                        .hex()));
        return props;
    }
}
