package dev.pitelier.ide.live;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.Scene;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.toml.TomlDocument;
import java.util.HashSet;
import java.util.stream.Collectors;

/** Whether a file's text is fit for the engine, as far as that file alone can tell. A merge must not spoil one that is. */
final class Soundness {
    private Soundness() {}

    static boolean holds(ResPath path, String text) {
        try {
            if (path.kind() == FileKind.SCENE) {
                return isTree(SceneDocument.parse(path, text).scene());
            }
            if (path.kind() == FileKind.MAP
                    || path.kind() == FileKind.ATLAS
                    || path.extension().equals("toml")) {
                TomlDocument.parse(path.path(), Diagnostic.Kind.ASSET, text);
            }
            return true;
        } catch (ProblemException broken) {
            return false;
        }
    }

    /** A parent that is not in the file may be an instance's. */
    private static boolean isTree(Scene scene) {
        var seen = new HashSet<String>();
        var own = scene.nodes().stream().map(SceneNode::id).collect(Collectors.toSet());
        for (SceneNode node : scene.nodes()) {
            String parent = node.parent();
            if (parent != null
                    && !seen.contains(parent)
                    && (own.contains(parent)
                            || scene.instances().stream()
                                    .noneMatch(instance -> parent.startsWith(instance.prefix())))) {
                return false;
            }
            seen.add(node.id());
        }
        return true;
    }
}
