package dev.pitelier.assets.media;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.fonts.BadFontException;
import dev.pitelier.assets.fonts.CharacterSet;
import dev.pitelier.assets.fonts.FontBaker;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.sounds.BadSoundException;
import dev.pitelier.assets.sounds.SoundImporter;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.ImageData;
import dev.pitelier.engine.pack.SoundData;

/** Turns media files into what a pack holds. A damaged, mislabelled or oversized one is a {@link ProblemException}. */
public final class Media {
    private Media() {}

    /** A PNG of the picture, without what would make browsers differ, such as gamma and profiles. */
    public static ImageData image(ResPath path, byte[] file) {
        MediaFormat.checkLabel(path, file);
        return switch (MediaFormat.of(file).orElse(null)) {
            case PNG -> PngFile.read(path, file);
            case JPEG, GIF -> Rasters.toPng(Rasters.decode(path, file));
            case null, default ->
                throw problem(path, "this file is not an image", "Save it again as PNG, JPEG or GIF.");
        };
    }

    public static SoundData sound(ResPath path, byte[] file) {
        MediaFormat.checkLabel(path, file);
        try {
            return SoundImporter.convert(file);
        } catch (BadSoundException bad) {
            throw problem(path, String.valueOf(bad.getMessage()), bad.fix());
        }
    }

    public static Bytes font(ResPath path, byte[] file, CharacterSet characters) {
        MediaFormat.checkLabel(path, file);
        try {
            return Bytes.of(FontBaker.bake(file, characters));
        } catch (BadFontException bad) {
            throw problem(path, String.valueOf(bad.getMessage()), bad.fix());
        }
    }

    static void checkSides(ResPath path, long width, long height) {
        if (width > Limits.IMAGE_SIDE || height > Limits.IMAGE_SIDE) {
            throw problem(
                    path,
                    "this image is " + width + " by " + height + " pixels, past the limit of 8,192 a side",
                    "Scale it down, or cut it into parts.");
        }
    }

    static ProblemException damagedImage(ResPath path, String how) {
        return problem(
                path,
                "this image is " + how,
                "Save it again from the program that made it, or restore it from history.");
    }

    static ProblemException problem(ResPath path, String message, String fix) {
        return new ProblemException(
                path.kind() == FileKind.SOUND ? Diagnostic.Kind.AUDIO : Diagnostic.Kind.ASSET,
                path.location(),
                message,
                fix);
    }
}
