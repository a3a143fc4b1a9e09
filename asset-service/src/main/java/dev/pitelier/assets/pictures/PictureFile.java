package dev.pitelier.assets.pictures;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.media.Rasters;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.WritableFiles;
import dev.pitelier.assets.registry.Registry;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads and writes a PNG so that every pixel which is not drawn on keeps its value. */
public final class PictureFile {
    private static final int SIGNATURE_BYTES = 8;

    /** A chunk's length, type and checksum. */
    private static final int FRAME_BYTES = 12;

    private static final int WIDTH_AT = 16;
    private static final int HEIGHT_AT = 20;
    private static final int DEPTH_AT = 24;
    private static final int COLOUR_TYPE_AT = 25;
    private static final int HEADER_END = 33;
    private static final int HAS_COLOUR = 2;

    /** Colour space, resolution, and text such as the author's name. They hold whatever the pixels become. */
    private static final Set<String> NOTES =
            Set.of("gAMA", "cHRM", "sRGB", "iCCP", "cICP", "pHYs", "tEXt", "zTXt", "iTXt");

    private record Chunk(String type, int start, int length) {}

    private PictureFile() {}

    /**
     * Looks at no more than the headers.
     *
     * @throws ProblemException if drawing on it would take too long, or would lose something
     */
    public static void checkDrawable(ResPath path, byte[] file) {
        List<Chunk> chunks = chunks(file);
        if (chunks.isEmpty() || !chunks.getFirst().type.equals("IHDR") || file.length < HEADER_END) {
            throw problem(path, "only a PNG can be drawn on", "Save it as PNG in another program.");
        }
        ByteBuffer header = ByteBuffer.wrap(file);
        checkSize(
                path,
                Integer.toUnsignedLong(header.getInt(WIDTH_AT)),
                Integer.toUnsignedLong(header.getInt(HEIGHT_AT)));
        if (file[DEPTH_AT] > Byte.SIZE) {
            throw problem(
                    path,
                    "this picture has 16 bits a channel, of which drawing here would keep 8",
                    "Save it with 8 bits in another program.");
        }
        if (chunks.stream().anyMatch(chunk -> chunk.type.equals("acTL"))) {
            throw problem(
                    path,
                    "this is an animated PNG, of which drawing here would keep one frame",
                    "Export it as a sprite sheet.");
        }
    }

    /** @throws ProblemException unless a picture of this size can be drawn on */
    public static void checkSize(ResPath path, long width, long height) {
        if (width < 1 || height < 1) throw problem(path, "a picture needs at least one pixel", "Make it larger.");
        if (Math.max(width, height) > Limits.IMAGE_SIDE || width * height > Limits.DRAWN_PIXELS) {
            throw problem(
                    path,
                    width + " by " + height + " pixels is too large to draw on here",
                    "The limit is 1,048,576 pixels, as in 1,024 by 1,024, and 8,192 a side.");
        }
    }

    /** @throws ProblemException if it is damaged, or cannot be drawn on */
    public static Picture read(ResPath path, byte[] file) {
        checkDrawable(path, file);
        BufferedImage image = Rasters.decode(path, file);
        Picture picture = Picture.blank(image.getWidth(), image.getHeight());
        for (int y = 0; y < picture.height(); y++) {
            System.arraycopy(Rasters.row(image, y), 0, picture.pixels, y * picture.width(), picture.width());
        }
        return picture;
    }

    /** An 8-bit RGBA PNG. */
    public static byte[] write(Picture picture) {
        var image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, picture.width(), picture.height(), picture.pixels);
        return Rasters.toPng(image).png().array();
    }

    /** Replaces a picture's pixels, keeps its notes, and brings the asset manifest up to date. Gives the new file. */
    public static byte[] replace(WritableFiles files, ResPath path, Picture picture) {
        byte[] old = files.read(path);
        byte[] plain = write(picture);
        var out = new ByteArrayOutputStream(plain.length);
        out.write(plain, 0, HEADER_END);
        for (Chunk chunk : chunks(old)) {
            // A profile for shades of grey is not allowed in a picture with colour.
            boolean fits = !chunk.type.equals("iCCP") || (old[COLOUR_TYPE_AT] & HAS_COLOUR) != 0;
            if (NOTES.contains(chunk.type) && fits) out.write(old, chunk.start, chunk.length);
        }
        out.write(plain, HEADER_END, plain.length - HEADER_END);
        byte[] file = out.toByteArray();
        files.write(path, file);
        Registry.noteWritten(files, Set.of(path));
        return file;
    }

    /** As far as they are whole. */
    private static List<Chunk> chunks(byte[] file) {
        List<Chunk> chunks = new ArrayList<>();
        ByteBuffer bytes = ByteBuffer.wrap(file);
        for (int at = SIGNATURE_BYTES; at + FRAME_BYTES <= file.length; at += chunks.getLast().length) {
            int length = bytes.getInt(at);
            if (length < 0 || length > file.length - at - FRAME_BYTES) break;
            chunks.add(new Chunk(new String(file, at + Integer.BYTES, 4, ISO_8859_1), at, length + FRAME_BYTES));
        }
        return chunks;
    }

    static ProblemException problem(ResPath path, String message, String fix) {
        return new ProblemException(Diagnostic.Kind.ASSET, path.location(), message, fix);
    }
}
