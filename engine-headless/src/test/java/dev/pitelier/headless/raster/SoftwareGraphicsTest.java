package dev.pitelier.headless.raster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.graphics.BlendMode;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Picture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoftwareGraphicsTest {
    private static final int SIDE = 64;
    private static final int BLACK = 0x000000FF;

    private final SoftwareGraphics graphics = new SoftwareGraphics(SIDE, SIDE);
    private final Canvas canvas = new Canvas(graphics);

    @ParameterizedTest
    @CsvSource({"MIX, 604020", "ADD, 808040", "MULTIPLY, 304020", "SCREEN, 708040"})
    void blendModesCombineHalfOpaqueColour(BlendMode mode, String expected) {
        canvas.begin(0x408040FF);
        canvas.setBlend(mode);
        canvas.rectangle(0, 0, SIDE, SIDE, 0x80000080);
        canvas.end();

        assertThat(colors()).containsExactly(Integer.parseInt(expected, 16));
    }

    @Test
    void translucentShapesCoverEachPixelOnce() {
        canvas.begin(BLACK);
        canvas.circle(15.3, 15.7, 12, 0xFFFFFF80);
        canvas.roundedRectangle(33.5, 3.5, 27, 20, 6, 0xFFFFFF80);
        canvas.polygon(new double[] {4, 34, 60, 34, 60, 60, 32, 40, 4, 60}, 0, 5, 0xFFFFFF80);
        canvas.end();

        assertThat(colors()).containsExactlyInAnyOrder(0, 0x808080);
        assertThat(graphics.pixel(32, 50))
                .as("the notch of the concave polygon")
                .isZero();
        assertThat(graphics.pixel(8, 50)).isEqualTo(0x808080);
        assertThat(graphics.pixel(56, 50)).isEqualTo(0x808080);
    }

    @Test
    void tilesAtZoom1point9392626HaveNoSeamsAndNoBleeding() throws IOException {
        tilesHaveNoSeamsAndNoBleeding(1.9392626, 0.5, 0, false);
    }

    @Property(seed = "5", tries = 150)
    void tilesHaveNoSeamsAndNoBleeding(
            @ForAll @DoubleRange(min = 0.6, max = 6) @Scale(7) double zoom,
            @ForAll @DoubleRange(max = 1) @Scale(3) double offset,
            @ForAll @DoubleRange(max = 0.2) @Scale(1) double skew,
            @ForAll boolean smooth)
            throws IOException {
        BufferedImage sheet = new BufferedImage(48, 48, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 48 * 48; i++) {
            sheet.setRGB(i % 48, i / 48, i % 48 / 16 == 1 && i / 48 / 16 == 1 ? 0x00FF00 : 0xFF0000);
        }
        Picture picture = upload(sheet);
        canvas.begin(BLACK);
        canvas.setSmooth(smooth);
        canvas.transform().set(zoom, skew, -skew, zoom, offset, offset);
        for (int row = -4; row < 12; row++) {
            for (int column = -4; column < 12; column++) {
                canvas.picture(picture, 16, 16, 16, 16, column * 16, row * 16, 16, 16, Canvas.WHITE, 0);
            }
        }
        canvas.end();

        assertThat(colors()).containsExactly(0x00FF00);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 2", "1, 2, 1", "2, 3, 4", "3, 4, 3", "4, 1, 3", "5, 3, 1", "6, 2, 4"})
    void flipsFollowTiled(int flips, int topLeft, int topRight) throws IOException {
        BufferedImage image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 2, 2, new int[] {1, 2, 3, 4}, 0, 2);
        Picture picture = upload(image);
        canvas.begin(BLACK);
        canvas.picture(picture, 0, 0, 2, 2, 0, 0, 2, 2, Canvas.WHITE, flips);
        canvas.end();

        assertThat(new int[] {graphics.pixel(0, 0), graphics.pixel(1, 0)}).containsExactly(topLeft, topRight);
    }

    @Test
    void aGreyPngKeepsItsShade() throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setSample(0, 0, 0, 0x40);
        Picture picture = upload(image);
        canvas.begin(BLACK);
        canvas.picture(picture, 0, 0, SIDE, SIDE, Canvas.WHITE);
        canvas.end();

        assertThat(colors()).containsExactly(0x404040);
    }

    private Picture upload(BufferedImage image) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        graphics.createTexture(0, image.getWidth(), image.getHeight());
        graphics.writePng(0, 0, 0, png.toByteArray());
        return new Picture(0, image.getWidth(), image.getHeight(), 0, 0, image.getWidth(), image.getHeight());
    }

    private Set<Integer> colors() {
        Set<Integer> colors = new HashSet<>();
        for (int i = 0; i < SIDE * SIDE; i++) {
            colors.add(graphics.pixel(i % SIDE, i / SIDE));
        }
        return colors;
    }
}
