package dev.pitelier.ide.pictures;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.pictures.Picture;
import dev.pitelier.assets.pictures.PictureFile;
import dev.pitelier.assets.pictures.PixelPatch;
import dev.pitelier.assets.project.ProjectFiles;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.live.Draft;
import dev.pitelier.ide.session.EditorSession;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The pictures that were last drawn on in a branch, so that a stroke is not decoded again for each who sees it. */
public final class Pictures implements AutoCloseable {
    private static final int MOST_KEPT = 4;

    private record Decoded(ByteBuffer file, Picture picture) {}

    private final Deque<Decoded> kept = new ArrayDeque<>();

    private Pictures() {}

    public static Pictures of(EditorSession session) {
        return session.companion(Pictures.class, (workspace, problems) -> new Pictures());
    }

    /** @throws ProblemException if it is missing, damaged, or cannot be drawn on */
    public Picture read(ProjectFiles files, ResPath path) {
        byte[] file = files.read(path);
        return known(file).orElseGet(() -> keep(file, PictureFile.read(path, file)));
    }

    /** A stroke that changes no pixel leaves the file's bytes alone. */
    public void draw(Draft draft, ResPath path, PixelPatch stroke) {
        Picture before = read(draft, path);
        Picture after = stroke.applyTo(path, before);
        if (!after.equals(before)) {
            keep(PictureFile.replace(draft, path, after), after);
        }
    }

    private synchronized Optional<Picture> known(byte[] file) {
        return kept.stream()
                .filter(decoded -> decoded.file.equals(ByteBuffer.wrap(file)))
                .map(Decoded::picture)
                .findFirst();
    }

    private synchronized Picture keep(byte[] file, Picture picture) {
        kept.addFirst(new Decoded(ByteBuffer.wrap(file), picture));
        if (kept.size() > MOST_KEPT) {
            kept.removeLast();
        }
        return picture;
    }

    @Override
    public synchronized void close() {
        kept.clear();
    }
}
