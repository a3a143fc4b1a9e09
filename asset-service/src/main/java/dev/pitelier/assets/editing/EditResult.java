package dev.pitelier.assets.editing;

import dev.pitelier.assets.scene.SceneDocument;
import java.util.List;

/**
 * What a {@link SceneEdit} gave.
 *
 * @param created the ids of the topmost nodes that it added, to select
 */
public record EditResult(SceneDocument document, List<String> created) {
    public String text() {
        return document.text();
    }
}
