package dev.pitelier.assets.pictures;

import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.Limits;
import dev.pitelier.assets.project.ResPath;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.function.IntPredicate;

/**
 * New values for some pixels of a box, which is read row by row. Outboxes store these, so the form never changes.
 *
 * @param runs each is a varint of pixels to skip, a varint of twice its length, and one colour as R, G, B and A. If the
 *     second varint is odd, every pixel of the run has a colour of its own
 */
public record PixelPatch(int x, int y, int width, byte[] runs) {
    /** From this length on, one colour for a run is shorter than a colour for each pixel. */
    private static final int SHORTEST_REPEAT = 3;

    private static final int VARINT_MORE = 0x80;
    private static final int MOST_VARINT_BITS = 28;

    /** What turns one picture into another of the same size. */
    public static PixelPatch between(Picture before, Picture after) {
        int[] pixels = after.pixels;
        IntPredicate differs = at -> at < pixels.length && pixels[at] != before.pixels[at];
        IntPredicate repeats = at ->
                differs.test(at + SHORTEST_REPEAT - 1) && pixels[at] == pixels[at + 1] && pixels[at] == pixels[at + 2];
        var out = new ByteArrayOutputStream();
        int written = 0;
        for (int start = 0; start < pixels.length; start = Math.max(start + 1, written)) {
            if (!differs.test(start)) continue;
            boolean repeated = repeats.test(start);
            int end = start + 1;
            while (differs.test(end) && (repeated ? pixels[end] == pixels[start] : !repeats.test(end))) end++;
            writeVarint(out, start - written);
            writeVarint(out, 2 * (end - start) + (repeated ? 0 : 1));
            for (int at = start; at < (repeated ? start + 1 : end); at++) {
                int rgba = Integer.rotateLeft(pixels[at], Byte.SIZE);
                for (int shift = 24; shift >= 0; shift -= Byte.SIZE) out.write(rgba >>> shift);
            }
            written = end;
        }
        return new PixelPatch(0, 0, after.width(), out.toByteArray());
    }

    private static void writeVarint(ByteArrayOutputStream out, int value) {
        int rest = value;
        for (; rest >= VARINT_MORE; rest >>>= 7) out.write(rest | VARINT_MORE);
        out.write(rest);
    }

    /**
     * What lies outside the picture, which a teammate may have made smaller, is left out.
     *
     * @throws ProblemException if the patch is damaged
     */
    public Picture applyTo(ResPath path, Picture picture) {
        if (width < 1 || Math.min(x, y) < 0 || Math.max(width, Math.max(x, y)) > Limits.IMAGE_SIDE) throw damaged(path);
        Picture result = picture.copy();
        ByteBuffer in = ByteBuffer.wrap(runs);
        int at = 0;
        while (in.hasRemaining()) {
            at += readVarint(path, in);
            int header = readVarint(path, in);
            int length = header / 2;
            boolean repeated = header % 2 == 0;
            if (length == 0
                    || at + length > Limits.DRAWN_PIXELS
                    || in.remaining() < Integer.BYTES * (repeated ? 1 : length)) throw damaged(path);
            int colour = 0;
            for (int index = 0; index < length; index++, at++) {
                if (index == 0 || !repeated) colour = Integer.rotateRight(in.getInt(), Byte.SIZE);
                int column = x + at % width;
                int row = y + at / width;
                if (result.holds(column, row)) result.pixels[row * result.width() + column] = colour;
            }
        }
        return result;
    }

    private static int readVarint(ResPath path, ByteBuffer in) {
        int value = 0;
        for (int shift = 0; shift < MOST_VARINT_BITS && in.hasRemaining(); shift += 7) {
            byte next = in.get();
            value |= (next & (VARINT_MORE - 1)) << shift;
            if (next >= 0) return value;
        }
        throw damaged(path);
    }

    private static ProblemException damaged(ResPath path) {
        return PictureFile.problem(path, "a stroke arrived damaged", "Reload the page, and draw it again.");
    }
}
