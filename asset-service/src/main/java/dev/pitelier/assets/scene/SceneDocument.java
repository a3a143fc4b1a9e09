package dev.pitelier.assets.scene;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Location;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlNode;
import dev.pitelier.assets.toml.TomlWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A scene file: its text and its meaning. Immutable; an edit gives a new one. */
public final class SceneDocument {
    private final ResPath path;
    private final String text;
    private final Scene scene;
    private final List<Diagnostic> warnings;
    private @Nullable TomlDocument toml;

    private SceneDocument(
            ResPath path, String text, Scene scene, List<Diagnostic> warnings, @Nullable TomlDocument toml) {
        this.path = path;
        this.text = text;
        this.scene = scene;
        this.warnings = warnings;
        this.toml = toml;
    }

    /**
     * A scene with an unknown type, property or parent does parse, so that it can be shown and mended.
     *
     * @throws ProblemException if it is not TOML, lacks a required key, repeats an id or is from a newer release
     */
    public static SceneDocument parse(ResPath path, String text) {
        TomlDocument toml = TomlDocument.parse(path.path(), Diagnostic.Kind.SCENE, text);
        return new SceneDocument(path, text, SceneReader.read(toml.root()), SceneReader.unknownKeys(toml.root()), toml);
    }

    public static SceneDocument load(ProjectFiles files, ResPath path) {
        return parse(path, files.text(path));
    }

    /** A scene whose meaning is already known. Its text is parsed only if a position is asked for. */
    public static SceneDocument known(ResPath path, String text, Scene scene, List<Diagnostic> warnings) {
        return new SceneDocument(path, text, scene, warnings, null);
    }

    public ResPath path() {
        return path;
    }

    public String text() {
        return text;
    }

    public Scene scene() {
        return scene;
    }

    /** One for each unknown key. */
    public List<Diagnostic> warnings() {
        return warnings;
    }

    public synchronized TomlDocument toml() {
        if (toml == null) toml = TomlDocument.parse(path.path(), Diagnostic.Kind.SCENE, text);
        return toml;
    }

    /** Where a key's value stands in the node at {@code index}. */
    public Location locateNode(int index, Object... keys) {
        return toml().locate(TomlWriter.append(List.of("node", index), keys))
                .inNode(scene.nodes().get(index).id());
    }

    public Location locateInstance(int index, Object... keys) {
        return toml().locate(TomlWriter.append(List.of("instance", index), keys));
    }

    /** The path of an override, whether its key is one quoted key or dotted. */
    public List<Object> overridePath(int instance, String key) {
        List<Object> table = List.of("instance", instance, "overrides");
        TomlNode at = toml().at(table);
        String rest = key;
        while (at.isTable() && !at.get(rest).exists() && rest.indexOf('.') > 0) {
            at = at.get(rest.substring(0, rest.indexOf('.')));
            rest = rest.substring(rest.indexOf('.') + 1);
        }
        return at.isTable() ? at.get(rest).path() : TomlWriter.append(table, key);
    }
}
