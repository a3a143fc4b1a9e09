package dev.pitelier.assets.editing;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.settings.NodeCatalog;
import dev.pitelier.assets.toml.TomlValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies {@link SceneEdit}s to a project's scenes. It writes nothing: the caller saves the new text. */
public final class SceneEditor {
    private final ProjectFiles files;
    private @Nullable NodeCatalog catalog;
    private String catalogStamp = "";

    /** @param files for the project's node types and the scenes that are instanced; may change between calls */
    public SceneEditor(ProjectFiles files) {
        this.files = files;
    }

    /** @throws ProblemException if the edit is refused, as when its node is gone or its value does not fit */
    public EditResult apply(SceneDocument document, SceneEdit edit) {
        var draft = new Draft(document, files, catalog());
        run(draft, edit);
        return new EditResult(draft.document(), List.copyOf(draft.created));
    }

    /** Nodes and all below them as text for {@link SceneEdit.Paste}, into this scene or another. */
    public String copy(SceneDocument document, List<String> nodes) {
        return new Clipboard(new Draft(document, files, catalog())).copy(nodes);
    }

    /** The text of a new scene that holds a node and all below it, at the origin. */
    public String branchAsScene(SceneDocument document, String node) {
        return new Clipboard(new Draft(document, files, catalog())).asScene(node);
    }

    private synchronized NodeCatalog catalog() {
        if (catalog == null || !catalog.stamp(files).equals(catalogStamp)) {
            catalog = NodeCatalog.load(files);
            catalogStamp = catalog.stamp(files);
        }
        return catalog;
    }

    private static void run(Draft draft, SceneEdit edit) {
        switch (edit) {
            case SceneEdit.SetProperty e -> new PropertyEdits(draft).setProperty(e.node(), e.key(), e.value());
            case SceneEdit.RemoveProperty e -> new PropertyEdits(draft).setProperty(e.node(), e.key(), null);
            case SceneEdit.SetGroups e ->
                new PropertyEdits(draft).setProperty(e.node(), "groups", TomlValue.strings(e.groups()));
            case SceneEdit.Rename e -> new PropertyEdits(draft).rename(e);
            case SceneEdit.ChangeType e -> new PropertyEdits(draft).changeType(e);
            case SceneEdit.SetScript e -> new PropertyEdits(draft).setScript(e);
            case SceneEdit.AddComponent e -> new PropertyEdits(draft).addComponent(e);
            case SceneEdit.RemoveComponent e -> new PropertyEdits(draft).removeComponent(e);
            case SceneEdit.SetComponentField e -> new PropertyEdits(draft).setComponentField(e);
            case SceneEdit.AddNode e -> new TreeEdits(draft).addNode(e);
            case SceneEdit.AddInstance e -> new TreeEdits(draft).addInstance(e);
            case SceneEdit.Delete e -> new TreeEdits(draft).delete(e);
            case SceneEdit.Move e -> new TreeEdits(draft).move(e);
            case SceneEdit.Paste e -> new Clipboard(draft).paste(e);
            case SceneEdit.Duplicate e -> new Clipboard(draft).duplicate(e);
            case SceneEdit.Batch e -> e.edits().forEach(each -> run(draft, each));
        }
    }
}
