package dev.pitelier.assets.references;

import static java.util.Objects.requireNonNull;

import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.editing.SceneEditor;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.WritableFiles;
import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.assets.scene.ExpandedScene;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.sources.SourceCache;
import dev.pitelier.assets.sources.Sources;
import dev.pitelier.assets.toml.TomlDocument;
import dev.pitelier.assets.toml.TomlEditor;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The places in scenes that show an atlas's frames and animations. A scene that cannot be read is left alone. */
public final class SceneFrames {
    private SceneFrames() {}

    /** For a picture that is becoming a sheet: its sprites would otherwise show all its frames side by side. */
    public static void showFrameInsteadOfPicture(WritableFiles files, ResPath image, ResPath atlas, String frame) {
        Sources sources = new SourceCache().read(files);
        for (SceneDocument scene : readable(sources)) {
            TomlDocument document = scene.toml();
            List<SceneNode> nodes = scene.scene().nodes();
            for (int index = 0; index < nodes.size(); index++) {
                SceneNode node = nodes.get(index);
                if (hint(sources, node, "frame") == Hint.ATLAS_FRAME
                        && file(sources, scene.path(), node, "texture").equals(Optional.of(image))) {
                    document = document.with(property(index, "atlas"), TomlValue.of(atlas.toString()))
                            .with(property(index, "frame"), TomlValue.of(frame))
                            .without(property(index, "texture"));
                }
            }
            files.writeText(scene.path(), document.text());
        }
        Sources changed = new SourceCache().read(files);
        for (SceneDocument scene : readable(changed)) {
            files.writeText(scene.path(), withOverridesInStep(changed, scene, image, atlas, frame));
        }
    }

    /** An override of the picture becomes one of the frame. One of another picture must now also switch the atlas off. */
    private static String withOverridesInStep(
            Sources sources, SceneDocument scene, ResPath image, ResPath atlas, String frame) {
        SceneDocument edited = scene;
        for (ExpandedNode node : sources.expander().expand(scene).nodes()) {
            ExpandedNode.Origin origin = node.origin();
            if (origin == null
                    || !origin.overridden().contains("texture")
                    || hint(sources, node.node(), "frame") != Hint.ATLAS_FRAME) continue;
            boolean showsIt = file(sources, scene, node, "texture").equals(Optional.of(image));
            if (!showsIt && !file(sources, scene, node, "atlas").equals(Optional.of(atlas))) continue;
            List<SceneEdit> edits = new ArrayList<>(List.of(
                    new SceneEdit.SetProperty(node.id(), "atlas", TomlValue.of(showsIt ? atlas.toString() : "")),
                    new SceneEdit.SetProperty(node.id(), "frame", TomlValue.of(showsIt ? frame : ""))));
            if (showsIt) edits.add(new SceneEdit.SetProperty(node.id(), "texture", TomlValue.of("")));
            edited = new SceneEditor(sources.files())
                    .apply(edited, new SceneEdit.Batch(edits))
                    .document();
        }
        return edited.text();
    }

    /** Renames what the properties with this hint hold, in nodes and in overrides. Gives the scene's new text. */
    static String rename(Sources sources, SceneDocument scene, ResPath atlas, Hint hint, String from, String to) {
        TomlEditor editor = scene.toml().edit();
        Map<String, Integer> indexes = new HashMap<>();
        scene.scene().nodes().forEach(node -> indexes.put(node.id(), indexes.size()));
        for (ExpandedNode expanded : sources.expander().expand(scene).nodes()) {
            SceneNode node = expanded.node();
            ExpandedNode.Origin origin = expanded.origin();
            if (!file(sources, scene, expanded, "atlas").equals(Optional.of(atlas))) continue;
            node.props().forEach((key, value) -> {
                if (hint(sources, node, key) != hint || !value.asText().equals(Optional.of(from))) return;
                if (origin == null) {
                    editor.set(property(requireNonNull(indexes.get(node.id())), key), TomlValue.of(to));
                } else if (origin.overridden().contains(key)) {
                    editor.set(
                            scene.overridePath(
                                    origin.instance(), origin.source().id() + "." + key),
                            TomlValue.of(to));
                }
            });
        }
        return editor.text();
    }

    /** By script, the atlases that its nodes, and the nodes below them, show. */
    static Map<ResPath, Set<ResPath>> atlasesOfScripts(Sources sources) {
        Map<ResPath, Set<ResPath>> found = new HashMap<>();
        for (SceneDocument scene : readable(sources)) {
            ExpandedScene tree = sources.expander().expand(scene);
            for (ExpandedNode shown : tree.nodes()) {
                Optional<ResPath> atlas = file(sources, scene, shown, "atlas")
                        .or(() -> file(sources, scene, shown, "tilemap").flatMap(map -> atlasOfMap(sources, map)));
                if (atlas.isEmpty()) continue;
                Stream.iterate(
                                Optional.of(shown),
                                Optional::isPresent,
                                node -> node.map(each -> each.node().parent()).flatMap(tree::find))
                        .limit(Limits.TREE_DEPTH)
                        .flatMap(node -> scripts(sources, node.orElseThrow()))
                        .forEach(script -> found.computeIfAbsent(script, key -> new HashSet<>())
                                .add(atlas.get()));
            }
        }
        return found;
    }

    static Optional<ResPath> atlasOfMap(Sources sources, ResPath path) {
        return new Findings()
                .optional(() -> sources.map(path))
                .flatMap(map -> sources.paths().tryResolve(path, map.data().atlas()));
    }

    static List<SceneDocument> readable(Sources sources) {
        return sources.list(FileKind.SCENE).stream()
                .flatMap(path -> new Findings().optional(() -> sources.scene(path)).stream())
                .toList();
    }

    private static Stream<ResPath> scripts(Sources sources, ExpandedNode node) {
        return Stream.concat(Stream.ofNullable(node.node().script()), node.node().components().stream())
                .flatMap(script -> sources.paths().tryResolve(node.file(), script.path()).stream());
    }

    private static Optional<ResPath> file(Sources sources, SceneDocument scene, ExpandedNode node, String key) {
        ExpandedNode.Origin origin = node.origin();
        boolean overridden = origin != null && origin.overridden().contains(key);
        return file(sources, overridden ? scene.path() : node.file(), node.node(), key);
    }

    private static Optional<ResPath> file(Sources sources, ResPath from, SceneNode node, String key) {
        return Optional.ofNullable(node.props().get(key))
                .flatMap(TomlValue::asText)
                .filter(written -> !written.isEmpty())
                .flatMap(written -> sources.paths().tryResolve(from, written));
    }

    private static Hint hint(Sources sources, SceneNode node, String key) {
        Property property = sources.catalog().property(node.type(), key);
        return property == null ? Hint.NONE : property.hint();
    }

    private static List<Object> property(int node, String key) {
        return List.of("node", node, "props", key);
    }
}
