package dev.pitelier.assets.media;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.engine.pack.Bytes;
import dev.pitelier.engine.pack.ImageData;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pictures as pixels, through ImageIO. */
public final class Rasters {
    private Rasters() {}

    /** The picture upright, as a viewer shows it. Of a GIF, the first frame. */
    public static BufferedImage decode(ResPath path, byte[] file) {
        byte[] checked = MediaFormat.of(file).orElse(null) == MediaFormat.PNG
                ? PngFile.read(path, file).png().array()
                : file;
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(checked))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) throw Media.damagedImage(path, "damaged");
            ImageReader reader = readers.next();
            try {
                List<String> warnings = new ArrayList<>();
                reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
                reader.setInput(in, true, true);
                Media.checkSides(path, reader.getWidth(0), reader.getHeight(0));
                BufferedImage image = reader.read(0);
                // ImageIO fills the rest of a short JPEG with grey, and only warns.
                if (warnings.stream().anyMatch(warning -> warning.matches("(?is).*(truncated|premature).*")))
                    throw Media.damagedImage(path, "cut short");
                return Orientation.upright(image, Orientation.of(file));
            } finally {
                reader.dispose();
            }
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw Media.damagedImage(path, "damaged or cut short");
        }
    }

    /** One row as {@code 0xAARRGGBB}, with samples as they are stored. */
    public static int[] row(BufferedImage image, int y) {
        int width = image.getWidth();
        boolean grey = !(image.getColorModel() instanceof IndexColorModel)
                && image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        if (!grey) return image.getRGB(0, y, width, 1, null, 0, width);
        // getRGB would take grey for linear light, and brighten it.
        int[] pixels = new int[width];
        int largest = (1 << image.getColorModel().getComponentSize(0)) - 1;
        for (int x = 0; x < width; x++) {
            int alpha = image.getColorModel().hasAlpha() ? image.getRaster().getSample(x, y, 1) * 255 / largest : 255;
            pixels[x] = alpha << 24 | (image.getRaster().getSample(x, y, 0) * 255 / largest * 0x010101);
        }
        return pixels;
    }

    public static ImageData toPng(BufferedImage image) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new ImageData(image.getWidth(), image.getHeight(), Bytes.of(bytes.toByteArray()));
    }
}
