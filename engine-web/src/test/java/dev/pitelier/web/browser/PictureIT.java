package dev.pitelier.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.game.Game;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.headless.play.HeadlessGame;
import dev.pitelier.headless.play.InputFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What WebGL2 draws. The pictures are left in {@code target/pictures}. */
class PictureIT {
    /** A pixel differs when a channel is further than this from the software renderer's, out of 255. */
    private static final int CHANNEL_TOLERANCE = 8;

    /** The share of pixels that may differ: those whose centre lies on a slanted edge. */
    private static final double PIXEL_TOLERANCE = 0.001;

    private static final String TINTING = """
            uniform vec3 glow = vec3(0.0, 0.0, 1.0);
            vec4 fragment() {
              return UV.y < 0.5 ? texel(UV) : vec4(glow, 1.0);
            }
            """;

    private static Tab tab;

    @BeforeAll
    static void open() {
        tab = new Tab();
    }

    @AfterAll
    static void close() {
        tab.close();
    }

    @AfterEach
    void noErrorIsLeft() {
        assertThat(tab.errors).isEmpty();
    }

    private static Pack showcase() throws IOException {
        try (InputStream script = PictureIT.class.getResourceAsStream("showcase.py")) {
            return new Sample(960, 540, new String(script.readAllBytes(), StandardCharsets.UTF_8))
                    .image(
                            "ball.png",
                            48,
                            48,
                            (x, y) -> Math.clamp((long) (60 * (24 - Math.hypot(x - 23.5, y - 23.5))), 0, 255) << 24
                                    | 0xffffff)
                    .image(
                            "tile.png",
                            16,
                            16,
                            (x, y) -> x % 15 == 0 || y % 15 == 0
                                    ? 0xffe8d8b0
                                    : x + y < 5 ? 0xffe03030 : (x / 4 + y / 4) % 2 == 0 ? 0xff7a5230 : 0xff96683c)
                    .pack();
        }
    }

    private static BufferedImage inSoftware(Pack pack, int frames) throws IOException {
        HeadlessGame game = new HeadlessGame(pack, Game.builder(pack));
        game.play(frames, 60, InputFile.EMPTY);
        return ImageIO.read(new ByteArrayInputStream(game.screenshot().toPng()));
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private static double shareThatDiffers(BufferedImage first, BufferedImage second) {
        int[] a = pixels(first);
        int[] b = pixels(second);
        long differing = IntStream.range(0, a.length)
                .filter(i -> IntStream.of(0, 8, 16)
                        .anyMatch(shift -> Math.abs((a[i] >> shift & 255) - (b[i] >> shift & 255)) > CHANNEL_TOLERANCE))
                .count();
        return (double) differing / a.length;
    }

    private static BufferedImage kept(String name, BufferedImage image) throws IOException {
        ImageIO.write(
                image,
                "png",
                Files.createDirectories(Path.of("target/pictures"))
                        .resolve(name + ".png")
                        .toFile());
        return image;
    }

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void everyFeatureLooksAsItDoesInTheSoftwareRenderer(String target) throws IOException {
        Pack pack = showcase();
        BufferedImage drawn = kept(
                target, tab.start(pack, Map.of("seed", 0, "target", target)).picture("game.step(20)"));
        assertThat(IntStream.of(pixels(drawn)).distinct().count()).isGreaterThan(2000);
        assertThat(shareThatDiffers(drawn, kept("software", inSoftware(pack, 20))))
                .isLessThan(PIXEL_TOLERANCE);
    }

    @Test
    void aLostContextComesBackWithItsTextures() throws IOException {
        BufferedImage before = tab.start(showcase(), Map.of()).picture("game.step(5)");
        tab.page.evaluate("""
                async () => {
                  const device = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
                  const next = (type) => new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
                  device.loseContext();
                  await next('webglcontextlost');
                  game.step(0);
                  device.restoreContext();
                  await next('webglcontextrestored');
                }""");
        // Images are decoded in the background.
        tab.page.waitForCondition(() -> {
            try {
                return shareThatDiffers(before, tab.picture("game.step(0)")) == 0;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"nearest", "smooth"})
    void tilesShowNoSeamsAndNothingOfTheirNeighboursOnTheSheet(String filter) throws IOException {
        Pack pack = new Sample(960, 540, """
                class Main(pite.Node2D):
                    def _ready(self):
                        self.camera = pite.Camera2D(zoom=1.9392626)
                        self.add_child(self.camera)
                        tiles = pite.TileMap2D(tilemap="res://level.ptmap", filter="%s")
                        self.add_child(tiles)
                        for cell in range(1600):
                            tiles.set_cell(cell %% 40 - 20, cell // 40 - 20, "grass")

                    def _process(self, delta):
                        self.camera.position += (0.3711, 0.1293)
                """.formatted(filter))
                .image("sheet.png", 48, 48, (x, y) -> x / 16 == 1 && y / 16 == 1 ? 0xff00c000 : 0xffff0000)
                .file(
                        "sheet.ptatlas",
                        "texture = \"sheet.png\"\nsize = [48, 48]\nframes.grass = { x = 16, y = 16, w = 16, h = 16 }\n")
                .file(
                        "level.ptmap",
                        "atlas = \"res://sheet.ptatlas\"\ntile_size = [16, 16]\n[[layer]]\nname = \"ground\"\ntiles = []\n")
                .pack();
        tab.start(pack, Map.of());
        for (int frame = 0; frame < 4; frame++) {
            assertThat(IntStream.of(pixels(tab.picture("game.step(1)"))).distinct())
                    .containsExactly(0xff00c000);
        }
        assertThat(IntStream.of(pixels(inSoftware(pack, 3))).distinct()).containsExactly(0xff00c000);
    }

    @Test
    void aSpritesShaderTakesUniformsReloadsAndFallsBackWhenItIsWrong() throws IOException {
        Sample sample = new Sample(960, 540, """
                class Main(pite.Node2D):
                    def _process(self, delta):
                        if pite.frame() == 2:
                            self.get_node("Left").set_uniform("glow", "#ffff00")
                """)
                .scene("""
                        [[node]]
                        id = "left"
                        type = "Sprite2D"
                        name = "Left"
                        parent = "main"
                        props = { texture = "res://red.png", shader = "res://tint.glsl" }
                        [[node]]
                        id = "right"
                        type = "Sprite2D"
                        name = "Right"
                        parent = "main"
                        props = { texture = "res://red.png", shader = "res://tint.glsl", position = [100, 0], uniform_glow = "#00ff00" }
                        """)
                .image("red.png", 40, 40, (x, y) -> 0xffff0000)
                .file("tint.glsl", TINTING);
        Pack first = sample.pack();
        BufferedImage picture = tab.start(first, Map.of()).picture("game.step(1)");
        assertThat(List.of(picture.getRGB(480, 260), picture.getRGB(480, 280), picture.getRGB(580, 280)))
                .containsExactly(0xffff0000, 0xff0000ff, 0xff00ff00);
        assertThat(tab.picture("game.step(1)").getRGB(480, 280)).isEqualTo(0xffffff00);

        Pack broken =
                sample.file("tint.glsl", TINTING.replace("(glow,", "(glwo,")).pack();
        tab.patch(broken, first);
        assertThat(tab.picture("game.step(20)").getRGB(480, 280)).isEqualTo(0xffff0000);
        assertThat(tab.errors)
                .singleElement()
                .asString()
                .startsWith("res://tint.glsl:3: ")
                .contains("glwo");
        tab.errors.clear();

        tab.patch(
                sample.file("tint.glsl", TINTING.replace("(glow,", "(glow.bgr,"))
                        .pack(),
                broken);
        assertThat(tab.picture("game.step(1)").getRGB(480, 280)).isEqualTo(0xff00ffff);
    }

    @Test
    void aScreenEffectChangesTheWorldTheRightWayUpAndSparesHigherLayers() throws IOException {
        Pack pack = new Sample(960, 540, """
                class Main(pite.Node2D):
                    def _ready(self):
                        self.add_child(pite.ScreenEffect(shader="res://invert.glsl"))
                        hud = pite.CanvasLayer()
                        hud.add_child(pite.Panel(color="#0000ff"))
                        self.add_child(hud)

                    def _draw(self, canvas):
                        canvas.draw_rect((-400, -200), (50, 50), "#ff0000")
                """)
                .file(
                        "invert.glsl",
                        "vec4 fragment() { return vec4(UV.y < 0.5 ? 1.0 - texel(UV).rgb : vec3(0.0), 1.0); }")
                .pack();
        BufferedImage picture = tab.start(pack, Map.of()).picture("game.step(1)");
        assertThat(List.of(picture.getRGB(80, 70), picture.getRGB(80, 470), picture.getRGB(480, 270)))
                .containsExactly(0xff00ffff, 0xff000000, 0xff0000ff);
    }
}
