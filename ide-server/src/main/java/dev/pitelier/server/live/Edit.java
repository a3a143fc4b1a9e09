package dev.pitelier.server.live;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.maps.MapEdit;
import dev.pitelier.assets.maps.MapEditor;
import dev.pitelier.assets.pictures.PixelPatch;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.sounds.EffectFile;
import dev.pitelier.ide.live.DocumentId;
import dev.pitelier.ide.live.Draft;
import dev.pitelier.ide.live.Operation;
import dev.pitelier.ide.pictures.Pictures;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.ide.text.Splice;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** An operation as it lies in a browser's outbox. Old ones may arrive long after an upgrade, so their forms never change. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
sealed interface Edit {
    int MAX_LABEL_LENGTH = 200;

    record Typing(DocumentId document, long version, List<Splice> changes) implements Edit {}

    /** Text whose file was deleted before it arrived. */
    record Rescue(ResPath path, String text) implements Edit {}

    record Scene(String label, String gesture, ResPath path, SceneEdit edit) implements Edit {}

    record Tiles(String label, String gesture, ResPath path, MapEdit edit) implements Edit {}

    record Stroke(String label, ResPath path, PixelPatch patch) implements Edit {}

    /** @param fresh whether it is a new file, which gets a number if its name is taken */
    record Sound(String label, ResPath path, boolean fresh, String settings, byte[] samples) implements Edit {}

    record Undo() implements Edit {}

    record Redo() implements Edit {}

    default Operation toOperation(EditorSession session) {
        return switch (this) {
            case Typing typing -> new Operation.Typing(typing.document, typing.version, typing.changes);
            case Rescue rescue ->
                change("Recover " + rescue.path.name(), "", draft -> draft.rescue(rescue.path, rescue.text));
            case Scene scene ->
                change(
                        scene.label,
                        scene.gesture,
                        draft -> session.editScene(draft, draft.follow(scene.path), scene.edit));
            case Tiles tiles ->
                change(tiles.label, tiles.gesture, draft -> {
                    ResPath path = draft.follow(tiles.path);
                    draft.writeText(path, MapEditor.apply(path, draft.text(path), tiles.edit));
                });
            case Stroke stroke -> {
                Pictures pictures = Pictures.of(session);
                yield change(stroke.label, "", draft -> pictures.draw(draft, draft.follow(stroke.path), stroke.patch));
            }
            case Sound sound ->
                change(sound.label, "", draft -> {
                    ResPath path = sound.fresh ? draft.freePath(sound.path) : draft.follow(sound.path);
                    draft.write(path, EffectFile.write(path, sound.samples, sound.settings));
                    Registry.noteWritten(draft, Set.of(path));
                });
            case Undo ignored -> new Operation.Undo();
            case Redo ignored -> new Operation.Redo();
        };
    }

    private static Operation change(String label, String gesture, Consumer<Draft> change) {
        return new Operation.Change(cut(label), cut(gesture), change);
    }

    private static String cut(String text) {
        return text.substring(0, Math.min(text.length(), MAX_LABEL_LENGTH));
    }
}
