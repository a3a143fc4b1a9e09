package dev.pitelier.assets.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.ImageData;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Checks a PNG from end to end without holding its pixels, and keeps only the chunks that say what they are. */
final class PngFile {
    private static final int SIGNATURE_BYTES = 8;

    /** A chunk's length, type and checksum. */
    private static final int FRAME_BYTES = 12;

    private static final Set<String> KEPT = Set.of("IHDR", "PLTE", "tRNS", "IDAT", "IEND");

    /** Samples in a pixel, by colour type; zero where there is no such type. */
    private static final int[] SAMPLES = {1, 0, 3, 1, 2, 0, 4};

    private static final int PALETTE = 3;
    private static final int HEADER_BYTES = 13;

    /** The first column, first row, column step and row step of each interlacing pass. */
    private static final int[][] PASSES = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    private final ResPath path;
    private final ByteBuffer file;
    private final byte[] discarded = new byte[16_384];
    private int width;
    private int height;
    private boolean needsPalette;
    private int greyLevels;
    private long bytesToCome;

    private PngFile(ResPath path, byte[] file) {
        this.path = path;
        this.file = ByteBuffer.wrap(file);
    }

    static ImageData read(ResPath path, byte[] bytes) {
        var inflater = new Inflater();
        try {
            return new PngFile(path, bytes).read(bytes, inflater);
        } catch (DataFormatException e) {
            throw Media.damagedImage(path, "damaged: its pixels cannot be unpacked");
        } finally {
            inflater.end();
        }
    }

    private ImageData read(byte[] bytes, Inflater inflater) throws DataFormatException {
        var kept = new ByteArrayOutputStream(bytes.length);
        kept.write(bytes, 0, SIGNATURE_BYTES);
        String type = "";
        for (int at = SIGNATURE_BYTES; !type.equals("IEND"); at += file.getInt(at) + FRAME_BYTES) {
            int length = at + FRAME_BYTES > bytes.length ? -1 : file.getInt(at);
            if (length < 0 || length > bytes.length - at - FRAME_BYTES) throw Media.damagedImage(path, "cut short");
            type = new String(bytes, at + 4, 4, ISO_8859_1);
            if (at == SIGNATURE_BYTES) header(type, at + 8, length);
            if (!KEPT.contains(type)) continue;
            var checksum = new CRC32();
            checksum.update(bytes, at + 4, length + 4);
            if ((int) checksum.getValue() != file.getInt(at + 8 + length))
                throw Media.damagedImage(path, "damaged: a checksum is wrong");
            needsPalette &= !type.equals("PLTE");
            if (type.equals("IDAT")) pixels(inflater, bytes, at + 8, length);
            if (type.equals("tRNS") && length == 2 && greyLevels > 0) asPalette(kept, file.getShort(at + 8));
            else kept.write(bytes, at, length + FRAME_BYTES);
        }
        if (needsPalette) throw Media.damagedImage(path, "damaged: its palette is missing");
        if (bytesToCome > 0) throw Media.damagedImage(path, "cut short");
        return new ImageData(width, height, Bytes.of(kept.toByteArray()));
    }

    /** ImageIO ignores the clear shade of a grey image with few levels. The same pixels as palette indexes it reads well. */
    private void asPalette(ByteArrayOutputStream kept, int clear) {
        byte[] header = Arrays.copyOfRange(kept.toByteArray(), 0, SIGNATURE_BYTES + 8 + HEADER_BYTES);
        header[SIGNATURE_BYTES + 8 + 9] = PALETTE;
        byte[] colours = new byte[3 * greyLevels];
        byte[] alphas = new byte[greyLevels];
        for (int level = 0; level < greyLevels; level++) {
            Arrays.fill(colours, 3 * level, 3 * level + 3, (byte) (level * 255 / (greyLevels - 1)));
            alphas[level] = (byte) (level == clear ? 0 : 255);
        }
        kept.reset();
        kept.write(header, 0, SIGNATURE_BYTES);
        chunk(kept, "IHDR", Arrays.copyOfRange(header, SIGNATURE_BYTES + 8, header.length));
        chunk(kept, "PLTE", colours);
        chunk(kept, "tRNS", alphas);
    }

    private static void chunk(ByteArrayOutputStream out, String type, byte[] content) {
        ByteBuffer chunk = ByteBuffer.allocate(content.length + FRAME_BYTES)
                .putInt(content.length)
                .put(type.getBytes(ISO_8859_1))
                .put(content);
        var checksum = new CRC32();
        checksum.update(chunk.array(), 4, content.length + 4);
        out.writeBytes(chunk.putInt((int) checksum.getValue()).array());
    }

    private void header(String type, int at, int length) {
        if (!type.equals("IHDR") || length != HEADER_BYTES) throw Media.damagedImage(path, "damaged: it has no header");
        width = file.getInt(at);
        height = file.getInt(at + 4);
        Media.checkSides(path, Integer.toUnsignedLong(width), Integer.toUnsignedLong(height));
        int depth = file.get(at + 8) & 0xff;
        int colourType = file.get(at + 9) & 0xff;
        int samples = colourType < SAMPLES.length ? SAMPLES[colourType] : 0;
        boolean depthFits = Integer.bitCount(depth) == 1
                && depth >= (samples > 1 ? 8 : 1)
                && depth <= (colourType == PALETTE ? 8 : 16);
        if (width == 0 || height == 0 || samples == 0 || !depthFits)
            throw Media.damagedImage(path, "damaged: its header is wrong");
        needsPalette = colourType == PALETTE;
        greyLevels = colourType == 0 && depth < 8 ? 1 << depth : 0;
        for (int[] pass : file.get(at + 12) == 0 ? new int[][] {{0, 0, 1, 1}} : PASSES) {
            long columns = Math.ceilDiv(width - pass[0], pass[2]);
            if (columns > 0)
                bytesToCome +=
                        Math.ceilDiv(height - pass[1], pass[3]) * (1 + Math.ceilDiv(columns * samples * depth, 8));
        }
    }

    private void pixels(Inflater inflater, byte[] bytes, int at, int length) throws DataFormatException {
        greyLevels = 0;
        inflater.setInput(bytes, at, length);
        for (int got = 1; got > 0 && bytesToCome > 0; bytesToCome -= got) got = inflater.inflate(discarded);
    }
}
