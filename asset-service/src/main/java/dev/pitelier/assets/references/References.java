package dev.pitelier.assets.references;

import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.maps.MapFile;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.AssetManifest;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scene.SceneInstance;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.scripts.ScriptFacts;
import dev.pitelier.assets.scripts.ScriptLiteral;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.assets.settings.PluginManifest;
import dev.pitelier.assets.settings.ProjectSettings;
import dev.pitelier.assets.settings.Values;
import dev.pitelier.assets.sources.Sources;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Finds the references that a file makes. A file that cannot be read makes none. */
public final class References {
    private final Sources sources;
    private final ResPath file;
    private final List<Reference> found = new ArrayList<>();

    private References(Sources sources, ResPath file) {
        this.sources = sources;
        this.file = file;
    }

    public static List<Reference> in(Sources sources, ResPath file) {
        var references = new References(sources, file);
        new Findings().attempt(references::find);
        return references.found;
    }

    /** Whether text is a reference wherever it stands. */
    public static boolean hasScheme(String text) {
        return text.startsWith(ResPath.SCHEME) || text.startsWith(AssetManifest.UID_SCHEME);
    }

    private void find() {
        switch (file.kind()) {
            case SCENE -> scene(sources.scene(file));
            case SCRIPT -> script(sources.script(file));
            case ATLAS -> {
                AtlasFile atlas = sources.atlas(file);
                add(
                        atlas.image(sources.files()).toString(),
                        FileKind.IMAGE,
                        () -> atlas.document().locate(List.of("texture")));
            }
            case MAP -> {
                MapFile map = sources.map(file);
                add(map.data().atlas(), FileKind.ATLAS, () -> map.document().locate(List.of("atlas")));
            }
            default -> {
                if (file.equals(ResPath.SETTINGS)) settings(sources.catalog());
            }
        }
    }

    private void settings(NodeCatalog catalog) {
        ProjectSettings settings = catalog.settings();
        add(settings.mainScene(), FileKind.SCENE, () -> settings.document().locate(List.of("project", "main_scene")));
        if (!settings.icon().isEmpty())
            add(settings.icon(), FileKind.IMAGE, () -> settings.document().locate(List.of("project", "icon")));
        settings.options()
                .forEach((key, value) -> value(
                        Values.toToml(value),
                        FileKind.OTHER,
                        () -> settings.document().locate(List.of(key.split("\\.", 2)))));
        for (PluginManifest plugin : catalog.plugins()) {
            plugin.data().nodeTypes().stream()
                    .flatMap(type -> type.props().stream())
                    .forEach(property -> value(
                            Values.toToml(property.defaultValue()),
                            FileKind.OTHER,
                            PluginManifest.pathOf(plugin.id())::location));
        }
    }

    private void script(ScriptFacts facts) {
        for (ScriptLiteral literal : facts.literals()) {
            if (literal.role() == ScriptLiteral.Role.FILE) add(literal.text(), FileKind.OTHER, literal::location);
            if (literal.role() == ScriptLiteral.Role.SOUND)
                add(
                        hasScheme(literal.text()) ? literal.text() : ResPath.SCHEME + literal.text(),
                        FileKind.SOUND,
                        literal::location);
        }
    }

    private void scene(SceneDocument document) {
        List<SceneNode> nodes = document.scene().nodes();
        for (int i = 0; i < nodes.size(); i++) {
            int index = i;
            SceneNode node = nodes.get(i);
            node.props()
                    .forEach((key, value) ->
                            value(value, expectedIn(node.type(), key), () -> document.locateNode(index, "props", key)));
            if (node.script() != null)
                add(node.script().path(), FileKind.SCRIPT, () -> document.locateNode(index, "script", "path"));
            for (int c = 0; c < node.components().size(); c++) {
                int place = c;
                add(
                        node.components().get(c).path(),
                        FileKind.SCRIPT,
                        () -> document.locateNode(index, "components", place, "path"));
                node.components()
                        .get(c)
                        .props()
                        .forEach((key, value) -> value(
                                value,
                                FileKind.OTHER,
                                () -> document.locateNode(index, "components", place, "props", key)));
            }
        }
        for (int i = 0; i < document.scene().instances().size(); i++) {
            int index = i;
            SceneInstance instance = document.scene().instances().get(i);
            add(instance.scene(), FileKind.SCENE, () -> document.locateInstance(index, "scene"));
            instance.overrides()
                    .forEach((key, value) -> value(
                            value,
                            value instanceof TomlValue.Text
                                    ? expectedInOverride(sources, file, instance.scene(), key)
                                    : FileKind.OTHER,
                            () -> document.toml().locate(document.overridePath(index, key))));
        }
    }

    private FileKind expectedIn(String type, String key) {
        return expectedIn(sources, type, key);
    }

    /** The kind of file that a property names; {@code OTHER} if it is not a path unless it has a scheme. */
    public static FileKind expectedIn(Sources sources, String type, String key) {
        Property property = sources.catalog().property(type, key);
        return property == null || !property.hint().isFile() ? FileKind.OTHER : Values.kindFor(property.hint());
    }

    /** The same for an override in {@code scene} of the instance of {@code instanced}. */
    public static FileKind expectedInOverride(Sources sources, ResPath scene, String instanced, String key) {
        String[] parts = key.split("\\.", -1);
        if (parts.length != 2) return FileKind.OTHER;
        return new Findings()
                .optional(() -> sources.expander().source(sources.paths().resolve(scene, instanced)))
                .flatMap(source -> source.find(parts[0]))
                .map(node -> expectedIn(sources, node.node().type(), parts[1]))
                .orElse(FileKind.OTHER);
    }

    private void value(TomlValue value, FileKind expected, Supplier<Location> location) {
        if (value instanceof TomlValue.Array array) array.items().forEach(item -> value(item, expected, location));
        if (value instanceof TomlValue.Text(String text)
                && !text.isEmpty()
                && (expected != FileKind.OTHER || hasScheme(text))) add(text, expected, location);
    }

    private void add(String written, FileKind expected, Supplier<Location> location) {
        found.add(new Reference(file, written, expected, location));
    }
}
