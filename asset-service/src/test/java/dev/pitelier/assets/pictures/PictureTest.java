package dev.pitelier.assets.pictures;

import static dev.pitelier.assets.Fixtures.path;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.media.Rasters;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.StagedFiles;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PictureTest {
    private static final ResPath PATH = path("art/sky.png");

    /** Stretches of one colour, of noise and of nothing, with every alpha. */
    private static Picture random(Random random, int width, int height) {
        Picture picture = Picture.blank(width, height);
        for (int at = 0; at < picture.pixels.length; ) {
            int kind = random.nextInt(3);
            int colour = random.nextInt();
            for (int end = Math.min(picture.pixels.length, at + 1 + random.nextInt(1 << random.nextInt(9)));
                    at < end;
                    at++) {
                picture.pixels[at] = kind == 0 ? 0 : kind == 1 ? colour : random.nextInt();
            }
        }
        return picture;
    }

    private static byte[] withChunk(byte[] png, String type, byte[] content) {
        int headerEnd = 33;
        var checksum = new CRC32();
        checksum.update(type.getBytes(UTF_8));
        checksum.update(content);
        return ByteBuffer.allocate(png.length + content.length + 12)
                .put(png, 0, headerEnd)
                .putInt(content.length)
                .put(type.getBytes(UTF_8))
                .put(content)
                .putInt((int) checksum.getValue())
                .put(png, headerEnd, png.length - headerEnd)
                .array();
    }

    @Property(tries = 200, seed = "1")
    void aPatchTurnsOnePictureIntoAnotherAndAFileKeepsEveryBit(@ForAll long seed) {
        var random = new Random(seed);
        Picture before = random(random, 1 + random.nextInt(60), 1 + random.nextInt(60));
        Picture after = random(random, before.width(), before.height());
        assertThat(PixelPatch.between(before, after).applyTo(PATH, before)).isEqualTo(after);
        assertThat(PixelPatch.between(after, after).runs()).isEmpty();
        assertThat(PictureFile.read(PATH, PictureFile.write(after))).isEqualTo(after);
    }

    @Property(tries = 2_000, seed = "2")
    void anyBytesAreAStrokeOrAreRefused(@ForAll byte[] runs) {
        var findings = new Findings();
        Optional<Picture> drawn =
                findings.optional(() -> new PixelPatch(1, 1, 5, runs).applyTo(PATH, Picture.blank(4, 4)));
        assertThat(drawn.map(picture -> picture.at(0, 0) == 0)
                        .orElseGet(() -> findings.list().getFirst().message().contains("damaged")))
                .isTrue();
    }

    @Test
    void aStrokeFromTheFirstReleaseStillDraws() {
        // Skip one, three of red, then skip two and two colours of their own.
        var stroke = new PixelPatch(1, 0, 4, Base64.getDecoder().decode("AQb/AAD/AgUA/wCAAAD/AQ=="));
        assertThat(stroke.applyTo(PATH, Picture.blank(5, 2)).pixels)
                .containsExactly(0, 0, 0xffff0000, 0xffff0000, 0xffff0000, 0, 0, 0, 0x8000ff00, 0x010000ff);
    }

    @Test
    void drawingKeepsTheAuthorAndTheGammaButDoesNotApplyThem() {
        Picture picture = random(new Random(3), 9, 9);
        byte[] gamma = ByteBuffer.allocate(4).putInt(100_000).array();
        byte[] file =
                withChunk(withChunk(PictureFile.write(picture), "tEXt", "Author\0Ann".getBytes(UTF_8)), "gAMA", gamma);
        var files = new StagedFiles(Fixtures.empty().put(PATH, file));
        assertThat(PictureFile.read(PATH, file)).isEqualTo(picture);
        assertThat(PictureFile.replace(files, PATH, picture)).isEqualTo(file);
    }

    @Test
    void whatDrawingWouldSpoilOrBeSlowOnIsRefusedByItsHeader() {
        byte[] small = PictureFile.write(Picture.blank(1, 1));
        byte[] large = ByteBuffer.wrap(small.clone())
                .putInt(16, 1_025)
                .putInt(20, 1_024)
                .array();
        byte[] deep = Rasters.toPng(new BufferedImage(2, 2, BufferedImage.TYPE_USHORT_GRAY))
                .png()
                .array();
        Map.of(
                        "1025 by 1024 pixels is too large",
                        large,
                        "16 bits",
                        deep,
                        "animated",
                        withChunk(small, "acTL", new byte[8]),
                        "only a PNG",
                        "GIF89a".getBytes(UTF_8))
                .forEach((reason, file) -> assertThatThrownBy(() -> PictureFile.checkDrawable(PATH, file))
                        .hasMessageContaining("art/sky.png")
                        .hasMessageContaining(reason));
    }

    @Test
    void palettesAreReadAsProgramsSaveThem() {
        assertThat(PaletteFile.read(
                        "\uFEFFGIMP Palette\r\nName: Sea\r\n#\r\n  0  16 255\tDeep blue\r\n255 255 255\r\n"))
                .containsExactly("#0010ff", "#ffffff");
        assertThat(PaletteFile.read("\uFEFFFF8800\r\n#0010ff\n\nff8800")).containsExactly("#ff8800", "#0010ff");
    }

    @Property(tries = 100, seed = "3")
    void aSavedPaletteReadsBack(@ForAll long seed) {
        List<String> colours = new Random(seed)
                .ints(40, 0, 1 << 24)
                .distinct()
                .mapToObj("#%06x"::formatted)
                .toList();
        assertThat(PaletteFile.read(PaletteFile.write(colours))).isEqualTo(colours);
    }
}
