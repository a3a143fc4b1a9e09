package dev.pitelier.headless.raster;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes PNG files as the browser does for the engine: samples as they are stored, with no gamma or profile. */
final class PngDecoder {
    private PngDecoder() {}

    /** The premultiplied pixels of a file. A damaged one has none, and so draws nothing, as in the browser. */
    static Surface decode(byte[] png) {
        BufferedImage image;
        try {
            image = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png)));
        } catch (IOException damaged) {
            image = null;
        }
        if (image == null) {
            return new Surface(0, 0);
        }
        int width = image.getWidth();
        int[] pixels = isGrey(image.getColorModel())
                ? greyPixels(image)
                : image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = Surface.premultiply(pixels[i]);
        }
        return new Surface(width, image.getHeight(), pixels);
    }

    private static boolean isGrey(ColorModel model) {
        return !(model instanceof IndexColorModel) && model.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
    }

    /** {@code getRGB} takes grey samples for linear light, and would brighten them. */
    private static int[] greyPixels(BufferedImage image) {
        Raster raster = image.getRaster();
        int width = image.getWidth();
        int largest = (1 << image.getColorModel().getComponentSize(0)) - 1;
        int[] pixels = new int[width * image.getHeight()];
        for (int i = 0; i < pixels.length; i++) {
            int grey = raster.getSample(i % width, i / width, 0) * 255 / largest;
            int alpha = raster.getNumBands() > 1 ? raster.getSample(i % width, i / width, 1) * 255 / largest : 255;
            pixels[i] = (alpha << 24) | (grey * 0x010101);
        }
        return pixels;
    }
}
