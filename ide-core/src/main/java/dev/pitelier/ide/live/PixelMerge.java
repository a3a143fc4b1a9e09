package dev.pitelier.ide.live;

import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.pictures.Picture;
import dev.pitelier.assets.pictures.PictureFile;
import dev.pitelier.assets.project.ResPath;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes a change back out of a picture that others have drawn on since. */
final class PixelMerge {
    private PixelMerge() {}

    /** Gives false, and does nothing, if these are not pictures or the others' work would be lost. */
    static boolean revert(Draft draft, ResPath path, Content before, Content after) {
        Picture was = decode(path, () -> draft.read(path, before));
        Picture became = decode(path, () -> draft.read(path, after));
        Picture now = decode(path, () -> draft.read(path));
        if (was == null || became == null || now == null) {
            return false;
        }
        if (!was.hasSizeOf(became) && !now.equals(became)) {
            return false;
        }
        Picture merged = now.equals(became) ? was : now.without(was, became);
        if (merged.equals(was)) {
            draft.put(path, before);
        } else if (!merged.equals(now)) {
            PictureFile.replace(draft, path, merged);
        }
        return true;
    }

    private static @Nullable Picture decode(ResPath path, Supplier<byte[]> file) {
        return new Findings().optional(() -> PictureFile.read(path, file.get())).orElse(null);
    }
}
