package dev.pitelier.server.live;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.pictures.Picture;
import dev.pitelier.assets.pictures.PixelPatch;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.live.Change;
import dev.pitelier.ide.live.DocumentId;
import dev.pitelier.ide.live.Snapshot;
import dev.pitelier.ide.pictures.Pictures;
import dev.pitelier.ide.rules.Refusal;
import dev.pitelier.ide.session.EditorSession;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The pictures that one connection has open. Each is sent as the difference from what was last sent, so a stroke, an
 * undo, an upload and a merge all arrive the same way.
 */
final class FollowedPictures {
    private static final int MAX_PICTURES = 32;

    private static final class Shown {
        DocumentId id;
        ResPath path;
        String stamp = "";

        @Nullable
        Picture sent;

        Shown(DocumentId id, ResPath path) {
            this.id = id;
            this.path = path;
        }

        /** Follows a move, or else takes a file that has replaced it. Gives false if it is gone. */
        boolean find(Snapshot files) {
            if (!files.idOf(path).equals(Optional.of(id))) {
                path = files.pathOf(id).orElse(path);
                id = files.idOf(path).orElse(id);
            }
            return files.exists(path);
        }
    }

    private final EditorSession session;
    private final Wire wire;
    private final Map<Integer, Shown> shown = new HashMap<>();

    FollowedPictures(EditorSession session, Wire wire) {
        this.session = session;
        this.wire = wire;
    }

    synchronized void open(Incoming.OpenPicture request) {
        if (shown.size() >= MAX_PICTURES) {
            throw Refusal.tooLarge("One page may have " + MAX_PICTURES + " pictures open. Close some.");
        }
        Snapshot files = session.files();
        ResPath path = request.path();
        var picture = new Shown(files.idOf(path).orElseThrow(() -> Refusal.of(ProjectFiles.missing(path))), path);
        shown.put(request.handle(), picture);
        send(request.handle(), picture, files);
    }

    synchronized void close(int handle) {
        shown.remove(handle);
    }

    /** Sends the latest, which a slow connection gets as one difference for many strokes. */
    synchronized void hear(Change change) {
        if (!change.typed()) {
            Snapshot files = session.files();
            shown.forEach((handle, picture) -> send(handle, picture, files));
        }
    }

    private void send(int handle, Shown picture, Snapshot files) {
        if (!picture.find(files) || files.stamp(picture.path).equals(picture.stamp)) {
            return;
        }
        picture.stamp = files.stamp(picture.path);
        try {
            Picture now = Pictures.of(session).read(files, picture.path);
            Picture had = picture.sent != null && picture.sent.hasSizeOf(now) ? picture.sent : null;
            PixelPatch patch = PixelPatch.between(had == null ? Picture.blank(now.width(), now.height()) : had, now);
            picture.sent = now;
            wire.send(new Outgoing.Pixels(handle, now.width(), now.height(), had == null, patch));
        } catch (ProblemException | Refusal unreadable) {
            Refusal refusal = Refusal.of(unreadable);
            picture.sent = null;
            wire.send(new Outgoing.Failed(handle, refusal.reason(), refusal.getMessage()));
        }
    }
}
