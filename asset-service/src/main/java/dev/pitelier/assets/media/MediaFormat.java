package dev.pitelier.assets.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pitelier.assets.project.ResPath;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a file is, going by its first bytes. It knows some formats that the engine does not take, so as to name them. */
enum MediaFormat {
    PNG("PNG image", "\\x89PNG\r\n\\x1a\n", "png"),
    JPEG("JPEG image", "\\xff\\xd8\\xff", "jpg", "jpeg"),
    GIF("GIF image", "GIF8[79]a", "gif"),
    WAV("WAV sound", "RIFF....WAVE", "wav"),
    OGG("OGG sound", "OggS", "ogg"),
    FLAC("FLAC sound", "fLaC", "flac"),
    MP3("MP3 sound", "ID3|\\xff[\\xe0-\\xff]", "mp3"),
    FONT("font", "\\x00\\x01\\x00\\x00|OTTO|true|ttcf", "ttf", "otf"),
    WEBP("WebP image", "RIFF....WEBP"),
    BMP("BMP image", "BM....\\x00{4}"),
    PHOTOSHOP("Photoshop document", "8BPS"),
    MPEG4("HEIC, AVIF or MPEG-4 file", "....ftyp"),
    WEB_FONT("web font", "wOF[F2]"),
    MARKUP("web page or SVG drawing", "\\s*<[!?a-z]"),
    LFS_POINTER("Git LFS pointer", "version https://git-lfs");

    private static final int HEAD_BYTES = 32;

    final String description;
    private final Pattern start;
    private final String extensions;

    MediaFormat(String description, String start, String... extensions) {
        this.description = description;
        this.start = Pattern.compile(start, Pattern.DOTALL);
        this.extensions = String.join(" ", extensions);
    }

    static Optional<MediaFormat> of(byte[] file) {
        String head = new String(file, 0, Math.min(file.length, HEAD_BYTES), ISO_8859_1);
        return Stream.of(values())
                .filter(format -> format.start.matcher(head).lookingAt())
                .findFirst();
    }

    /** @throws ProblemException if the file is empty, or is something else than its name says */
    static void checkLabel(ResPath path, byte[] file) {
        if (file.length == 0) throw Media.problem(path, "this file is empty", "Save or upload it again.");
        MediaFormat found = of(file).orElse(null);
        // A FLAC file may start with the tag that MP3 files have.
        if (found == null || (found == MP3 && path.extension().equals("flac"))) return;
        List<String> fitting = List.of(found.extensions.split(" ", -1));
        if (fitting.contains(path.extension())) return;
        String fix = found == LFS_POINTER
                ? "Fetch the real file with: git lfs pull"
                : found.extensions.isEmpty()
                        ? "Convert it to " + path.extension().toUpperCase(Locale.ROOT)
                                + " in an editor; renaming does not convert."
                        : "Rename it to " + path.stem() + "." + fitting.getFirst() + ".";
        throw Media.problem(
                path, "this file is named ." + path.extension() + ", but it is a " + found.description, fix);
    }
}
