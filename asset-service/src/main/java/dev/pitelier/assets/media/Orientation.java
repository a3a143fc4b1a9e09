package dev.pitelier.assets.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;

/** A phone stores a photo as its sensor saw it, with an Exif tag that says how to turn it. ImageIO ignores the tag. */
final class Orientation {
    private static final int UPRIGHT = 1;
    private static final short TAG = 0x0112;
    private static final int SEARCHED_BYTES = 4_096;
    private static final String EXIF = "Exif\0\0";

    private Orientation() {}

    /** The tag's value, from 1 to 8. */
    static int of(byte[] file) {
        int start = new String(file, 0, Math.min(file.length, SEARCHED_BYTES), ISO_8859_1).indexOf(EXIF);
        if (start < 0 || file[0] != (byte) 0xff) return UPRIGHT;
        try {
            ByteBuffer tiff =
                    ByteBuffer.wrap(file).position(start + EXIF.length()).slice();
            tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int directory = tiff.getInt(4);
            for (int i = 0; i < tiff.getShort(directory); i++) {
                int entry = directory + 2 + 12 * i;
                if (tiff.getShort(entry) == TAG) return tiff.getShort(entry + 8);
            }
            return UPRIGHT;
        } catch (IndexOutOfBoundsException damagedTags) {
            return UPRIGHT;
        }
    }

    static BufferedImage upright(BufferedImage image, int orientation) {
        if (orientation <= UPRIGHT || orientation > 8) return image;
        boolean swaps = orientation >= 5;
        boolean mirrorsX = Set.of(2, 3, 7, 8).contains(orientation);
        boolean mirrorsY = Set.of(3, 4, 6, 7).contains(orientation);
        int width = image.getWidth();
        int height = image.getHeight();
        var turned = new BufferedImage(swaps ? height : width, swaps ? width : height, BufferedImage.TYPE_3BYTE_BGR);
        for (int y = 0; y < height; y++) {
            int[] row = Rasters.row(image, mirrorsY ? height - 1 - y : y);
            for (int x = 0; x < width; x++)
                turned.setRGB(swaps ? y : x, swaps ? x : y, row[mirrorsX ? width - 1 - x : x]);
        }
        return turned;
    }
}
