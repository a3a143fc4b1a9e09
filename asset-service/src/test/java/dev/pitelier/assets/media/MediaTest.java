package dev.pitelier.assets.media;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.diagnostics.ProblemException;
import dev.pitelier.assets.project.ResPath;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MediaTest {
    private static final ResPath PNG = ResPath.of("a.png");

    private static byte[] encoded(BufferedImage image, String format) throws IOException {
        var out = new ByteArrayOutputStream();
        ImageIO.write(image, format, out);
        return out.toByteArray();
    }

    @Test
    void aHeaderThatClaimsAHugeImageIsRefusedBeforeDecoding() {
        byte[] file = Fixtures.png(2, 2, 1);
        ByteBuffer.wrap(file).putInt(16, 60_000).putInt(20, 60_000);
        assertThatThrownBy(() -> Media.image(PNG, file))
                .hasMessageContaining("60000 by 60000 pixels, past the limit of 8,192");
    }

    @Test
    void aMislabelledFileIsNamedForWhatItIs() throws IOException {
        byte[] jpeg = encoded(Fixtures.noise(8, 8, 1), "jpeg");
        assertThatThrownBy(() -> Media.image(PNG, jpeg))
                .hasMessageContaining("it is a JPEG image. Rename it to a.jpg.");
        assertThatThrownBy(() -> Media.image(PNG, "RIFF\0\0\0\0WEBPVP8 ".getBytes(UTF_8)))
                .hasMessageContaining("WebP");
        assertThatThrownBy(() -> Media.sound(ResPath.of("a.ogg"), Fixtures.wav()))
                .hasMessageContaining("it is a WAV sound");
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif"})
    void eachFormatBecomesAPngAndIsNamedWhenCutShort(String format) throws IOException {
        byte[] file = encoded(Fixtures.noise(64, 32, 1), format);
        ResPath path = ResPath.of("a." + format);
        assertThat(ImageIO.read(new ByteArrayInputStream(
                                Media.image(path, file).png().array()))
                        .getWidth())
                .isEqualTo(64);
        assertThatThrownBy(() -> Media.image(path, Arrays.copyOf(file, file.length * 2 / 3)))
                .hasMessageContaining("cut short");
    }

    @Test
    void theClearShadeOfAGreyImageWithFewLevelsIsClear() {
        byte[] file = HexFormat.of()
                .parseHex(
                        "89504e470d0a1a0a0000000d494844520000000200000001040000000014b9cd570000000274524e53000fe62cd0a90000000a49444154789c639007000021002047b646f70000000049454e44ae426082");
        assertThat(Rasters.row(Rasters.decode(PNG, file), 0)).containsExactly(0xff111111, 0x00ffffff);
    }

    @Test
    void aPhotoTakenOnItsSideIsTurnedUpright() throws IOException {
        var lying = new BufferedImage(32, 16, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 64).forEach(i -> lying.setRGB(i % 8, i / 8, 0xffffff));
        byte[] jpeg = encoded(lying, "jpeg");
        byte[] exif =
                HexFormat.of().parseHex("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000");
        BufferedImage upright = Rasters.decode(
                ResPath.of("a.jpg"),
                ByteBuffer.allocate(jpeg.length + exif.length)
                        .put(jpeg, 0, 20)
                        .put(exif)
                        .put(jpeg, 20, jpeg.length - 20)
                        .array());
        assertThat(upright.getWidth()).isEqualTo(16);
        assertThat(upright.getRGB(13, 2) & 0xff)
                .as("the light corner is now top right")
                .isGreaterThan(200);
    }

    @Property(tries = 300, seed = "10")
    void aPngWithAnyByteChangedIsRefused(@ForAll long seed) {
        byte[] file = Fixtures.png(5, 3, 1);
        var random = new Random(seed);
        file[random.nextInt(file.length)] ^= (byte) (1 + random.nextInt(255));
        assertThatThrownBy(() -> Media.image(PNG, file)).isInstanceOf(ProblemException.class);
    }
}
