package dev.pitelier.cli.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.Position;
import com.microsoft.playwright.options.WaitForSelectorState;
import dev.pitelier.assets.media.Rasters;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.projects.Access;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The pixel editor's tools, hands and teammates. */
class DrawingIT extends EditorScenario {
    private static final String PATH = "assets/art.png";
    private static final int RED = 0xffff0000;
    private static final Map<Integer, String> LETTERS = Map.of(0, ".", RED, "R", 0xff0000ff, "B");

    private Easel open(BufferedImage image) {
        write(PATH, Rasters.toPng(image).png().array());
        editor.files.open(PATH);
        return new Easel(page, image.getWidth() + "x" + image.getHeight());
    }

    private static BufferedImage clear(int width, int height) {
        return new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    }

    /** Read by ImageIO alone, as any other program would. */
    private List<Integer> savedPixels() {
        try {
            BufferedImage image = ImageIO.read(new ByteArrayInputStream(bytes(PATH)));
            return IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                    .boxed()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void awaitPicture(String rows) {
        Supplier<String> saved = () -> savedPixels().stream()
                .map(pixel -> LETTERS.getOrDefault(pixel, "?"))
                .collect(Collectors.joining());
        await(() -> saved.get().equals(rows.replaceAll("\\s", "")), () -> "Saved: " + saved.get());
    }

    @AfterEach
    void closeThePicture() {
        session.change("Tidy", draft -> draft.delete(ResPath.of(PATH)));
        editor.root()
                .locator(".picture-page")
                .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.DETACHED));
    }

    @Test
    void theToolsDrawWhatTheyShould() {
        Easel easel = open(clear(8, 5));
        easel.use("Ellipse", "#f00");
        easel.stroke(0, 0, 4, 4);
        easel.use("Fill", "#00f");
        easel.stroke(2, 2);
        easel.press("Pick a colour");
        easel.stroke(0, 2);
        easel.press("Line");
        easel.stroke(6, 0, 7, 3);
        awaitPicture(".RRR..R. RBBBR.R. RBBBR..R RBBBR..R .RRR....");
        easel.press("Select and move");
        easel.stroke(6, 0, 7, 3);
        easel.stroke(6, 1, 2, 1);
        awaitPicture(".RRR.... RBRBR... RBBRR... RBBRR... .RRR....");
        easel.stroke(2, 1, 5, 2);
        easel.press("Flip left to right");
        awaitPicture(".RRR.... RBBBR.R. RBBBR.R. RBBBRR.. .RRR.R..");
        visit.inspect("pixel-editor");
        page.keyboard().press("Control+x");
        awaitPicture(".RRR.... RBBBR... RBBBR... RBBBR... .RRR....");
        page.keyboard().press("Control+v");
        page.keyboard().press("ArrowRight");
        awaitPicture(".RRR.... RBBBR..R RBBBR..R RBBBR.R. .RRR..R.");
        easel.press("Mirror top and bottom");
        easel.press("Tiling preview");
        page.keyboard().press("e");
        easel.stroke(7, 1, 9, 1);
        awaitPicture(".RRR.... ..BBR... RBBBR..R ..BBR.R. .RRR..R.");
        page.keyboard().press("Control+z");
        awaitPicture(".RRR.... RBBBR..R RBBBR..R RBBBR.R. .RRR..R.");
    }

    @Test
    void aFingerAndAPenDrawAndTwoFingersOnlyZoom() {
        Easel easel = open(clear(4, 2));
        easel.use("Pencil", "#f00");
        CDPSession input = page.context().newCDPSession(page);
        BiConsumer<String, List<Position>> touch = (type, fingers) ->
                input.send("Input.dispatchTouchEvent", json(Map.of("type", type, "touchPoints", fingers)));
        touch.accept("touchStart", List.of(easel.at(0, 0)));
        touch.accept("touchMove", List.of(easel.at(2, 0)));
        touch.accept("touchEnd", List.of());
        awaitPicture("RRR. ....");
        String zoom = easel.root().locator(".zoom-level").innerText();
        touch.accept("touchStart", List.of(easel.at(1, 1)));
        touch.accept("touchStart", List.of(easel.at(1, 1), easel.at(2, 1)));
        touch.accept("touchMove", List.of(easel.at(1, 1), easel.at(3, 1)));
        touch.accept("touchEnd", List.of());
        await(() -> !easel.root().locator(".zoom-level").innerText().equals(zoom), () -> "Not zoomed");
        Position pen = easel.at(3, 1);
        for (String type : List.of("mousePressed", "mouseReleased")) {
            input.send(
                    "Input.dispatchMouseEvent",
                    json(Map.of("type", type, "x", pen.x, "y", pen.y, "button", "left", "pointerType", "pen")));
        }
        awaitPicture("RRR. ...R");
        input.detach();
    }

    private static JsonObject json(Map<String, ?> fields) {
        return new Gson().toJsonTree(fields).getAsJsonObject();
    }

    @Test
    void openingLeavesTheBytesAloneAndDrawingLeavesTheOtherPixelsAndTooLargeSaysSo() {
        BufferedImage noise = clear(24, 24);
        int[] pixels = new Random(1).ints(24 * 24).toArray();
        noise.setRGB(0, 0, 24, 24, pixels, 0, 24);
        Easel easel = open(noise);
        long revision = session.files().revision();
        easel.press("Pick a colour");
        easel.stroke(3, 3);
        easel.press("Select and move");
        easel.stroke(1, 1, 5, 5);
        assertThat(easel.pixels()).isEqualTo(savedPixels());
        easel.use("Pencil", "#f00");
        easel.stroke(0, 0);
        await(() -> savedPixels().getFirst() == RED, () -> "Not drawn");
        assertThat(session.files().revision()).as("the one stroke").isEqualTo(revision + 1);
        pixels[0] = RED;
        assertThat(savedPixels()).isEqualTo(IntStream.of(pixels).boxed().toList());
        easel.press("Flip top to bottom");
        await(() -> savedPixels().get(23 * 24) == RED, () -> "Not flipped");
        List<Integer> flipped = savedPixels();
        assertThat(IntStream.range(0, pixels.length).filter(at -> pixels[at] >>> 24 > 0))
                .allMatch(at -> flipped.get((23 - at / 24) * 24 + at % 24) == pixels[at]);
        write(PATH, Rasters.toPng(clear(1_200, 1_000)).png().array());
        editor.shows("1200 by 1000 pixels is too large to draw on");
        visit.inspect("picture-too-large");
    }

    @Test
    void twoBrowsersDrawOnOnePictureAndEndWithTheSamePixels() {
        Easel mine = open(clear(16, 16));
        Account mate = server.account("easelmate");

        server.ide().members().grant(session.account(), project.id(), mate.username(), Access.EDITOR);
        try (Visit other = new Visit(server.url(""))) {
            server.signIn(other.page(), mate.username(), "project/" + project.id());
            new Editor(other.page()).files.open(PATH);
            Easel theirs = new Easel(other.page(), "16x16");
            mine.use("Pencil", "#f00");
            theirs.use("Pencil", "#0000ff80");
            var random = new Random(2);
            for (int round = 0; round < 6; round++) {
                other.page().context().setOffline(round == 2 || round == 3);
                mine.stroke(random.ints(6, 0, 16).toArray());
                theirs.stroke(random.ints(6, 0, 16).toArray());
            }
            mine.stroke(0, 15, 15, 15);
            await(() -> theirs.pixels().getLast() == RED, () -> "The teammate did not see it");
            theirs.stroke(15, 15);
            await(() -> mine.pixels().getLast() == 0x800000ff, () -> "The teammate's stroke did not arrive");
            visit.inspect("drawing-together");
            List<Integer> before = savedPixels();
            page.keyboard().press("Control+z");
            await(() -> !savedPixels().equals(before), () -> "Not undone");
            await(
                    () -> mine.pixels().equals(savedPixels()) && theirs.pixels().equals(savedPixels()),
                    () -> "They differ");
            assertThat(savedPixels()).contains(RED).endsWith(0x800000ff);

            server.ide().members().grant(session.account(), project.id(), mate.username(), Access.VIEWER);
            other.page().reload();
            new Editor(other.page()).files.open(PATH);
            other.page().getByText("16 × 16 pixels").waitFor();
            assertThat(other.page().locator(".picture-page button").count()).isZero();
            other.expectErrors("ERR_INTERNET_DISCONNECTED");
        }
    }
}
