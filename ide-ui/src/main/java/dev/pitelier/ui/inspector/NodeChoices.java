package dev.pitelier.ui.inspector;

import static dev.pitelier.ui.widgets.Messages.text;

import dev.pitelier.assets.scene.ExpandedNode;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ui.fields.Choices;
import dev.pitelier.ui.fields.FileChoices;
import dev.pitelier.ui.project.Frames;
import dev.pitelier.ui.project.OpenProject;
import dev.pitelier.ui.scene.NodeIcons;
import dev.pitelier.ui.scene.OpenScene;
import dev.pitelier.ui.widgets.Picker;
import java.util.List;
import java.util.function.Consumer;

/** What the selected node's values can name: files, its atlas's frames and animations, and other nodes. */
final class NodeChoices implements Choices {
    private final OpenProject project;
    private final OpenScene scene;
    private final FileChoices files;

    NodeChoices(OpenProject project, OpenScene scene) {
        this.project = project;
        this.scene = scene;
        files = new FileChoices(project);
    }

    @Override
    public void pick(Hint hint, String title, Consumer<String> picked) {
        ExpandedNode node = scene.selectedNodes().getFirst();
        if (hint.isFile()) {
            files.pick(hint, title, picked);
        } else if (hint == Hint.NODE_PATH) {
            Picker picker = new Picker();
            for (ExpandedNode other : scene.expanded().nodes()) {
                String path = scene.nodePath(node.id(), other.id());
                picker.add(NodeIcons.of(scene.typeOf(other)), other.node().name(), path, () -> picked.accept(path));
            }
            picker.open(title);
        } else {
            AtlasData atlas = project.atlas(
                    scene.fileIn(node, "atlas").orElseThrow(() -> Refusal.invalid(text("inspector.noAtlas"))));
            Frames.picker(
                            project,
                            atlas,
                            hint == Hint.ATLAS_FRAME
                                    ? atlas.frames().keySet()
                                    : atlas.animations().keySet(),
                            picked)
                    .open(title, text("inspector.noAnimations"));
        }
    }

    @Override
    public String checked(Hint hint, String path) {
        return files.checked(hint, path);
    }

    @Override
    public List<String> layerNames() {
        return files.layerNames();
    }
}
