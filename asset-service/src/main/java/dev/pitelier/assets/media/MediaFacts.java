package dev.pitelier.assets.media;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.fonts.CharacterSet;
import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.ImageData;
import java.util.List;
import java.util.Optional;

/**
 * What {@code check} needs to know of an image, a sound or a font.
 *
 * @param width zero unless it is a good image
 */
public record MediaFacts(String hash, long size, int width, int height, List<Diagnostic> problems) {
    public static MediaFacts of(ResPath path, byte[] file) {
        var findings = new Findings();
        Optional<ImageData> image = Optional.empty();
        switch (path.kind()) {
            case IMAGE -> image = findings.optional(() -> Media.image(path, file));
            case SOUND -> findings.attempt(() -> Media.sound(path, file));
            default -> findings.attempt(() -> Media.font(path, file, CharacterSet.BASIC));
        }
        return new MediaFacts(
                ContentHash.hex(file),
                file.length,
                image.map(ImageData::width).orElse(0),
                image.map(ImageData::height).orElse(0),
                findings.list());
    }
}
