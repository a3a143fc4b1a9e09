package dev.pitelier.ide.session;

import dev.pitelier.assets.editing.EditResult;
import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.editing.SceneEditor;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.ide.live.Change;
import dev.pitelier.ide.live.Draft;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Applies scene edits to a branch, and keeps each scene's latest reading so that a large one is parsed once. */
final class SceneEdits {
    private final Map<ResPath, SceneDocument> parsed = new ConcurrentHashMap<>();

    SceneDocument read(ProjectFiles files, ResPath path) {
        String text = files.text(path);
        SceneDocument known = parsed.get(path);
        if (known == null || !known.text().equals(text)) {
            known = SceneDocument.parse(path, text);
            parsed.put(path, known);
        }
        return known;
    }

    EditResult apply(Draft draft, ResPath path, SceneEdit edit) {
        EditResult result = new SceneEditor(draft).apply(read(draft, path), edit);
        draft.writeText(path, result.text());
        parsed.put(path, result.document());
        return result;
    }

    void follow(Change change) {
        parsed.keySet().removeAll(change.deleted());
        parsed.keySet().removeAll(change.moved().keySet());
    }
}
