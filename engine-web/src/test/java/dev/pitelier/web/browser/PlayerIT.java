package dev.pitelier.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.options.BoundingBox;
import dev.pitelier.web.HostPage;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A published game's page, as players meet it. */
class PlayerIT {
    private static final Sample ECHO = new Sample(640, 360, """
            class Main(pite.Node2D):
                def _process(self, delta):
                    for key in ("w", "z", "down", "space"):
                        if getattr(pite.pressed, key):
                            print("down", key)
                        if getattr(pite.released, key):
                            print("up", key)
                    for action in ("left", "jump"):
                        if pite.action.pressed(action):
                            print("start", action)
                        if pite.action.released(action):
                            print("end", action)
                    if pite.pressed.mouse_left:
                        print("click", pite.mouse(), pite.screen_to_world(pite.mouse()))
                    if pite.pressed.escape:
                        while True:
                            pass

                def _draw(self, canvas):
                    canvas.draw_rect((-160, 0), (320, 360), "#ffffff")
            """);

    @ParameterizedTest
    @CsvSource({"'', wasm", "?target=js, js"})
    void keysArePhysicalAndGoUpWhenTheTabLosesTheFocus(String query, String target) {
        try (Tab tab = new Tab().play(ECHO, query)) {
            assertThat(tab.page.getAttribute("body", "data-target")).isEqualTo(target);
            // On a French keyboard, the key above S types a Z.
            tab.page.dispatchEvent("canvas", "keydown", Map.of("code", "KeyW", "key", "z"));
            tab.awaitLine("down w");
            tab.page.evaluate("dispatchEvent(new FocusEvent('blur'))");
            tab.awaitLine("up w");
        }
    }

    @Test
    void inAFrameOneClickGivesItTheKeyboardAndThePageDoesNotScroll() {
        try (Tab tab = new Tab()) {
            tab.page.navigate(Tab.publish(
                    "blog",
                    "<!doctype html><link rel=icon href=data:,><body style='height: 3000px'><iframe src='%s'></iframe>"
                            .formatted(Tab.publish(ECHO.pack()))));
            Frame frame = tab.page.waitForSelector("iframe").contentFrame();
            frame.waitForSelector("body[data-state=running]");
            frame.click("canvas");
            tab.page.keyboard().press("ArrowDown");
            tab.awaitLine("up down");
            tab.page.keyboard().press("Space");
            tab.awaitLine("up space");
            assertThat(tab.page.evaluate("scrollY")).isEqualTo(0);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.25, 2, 3})
    void atAnyPixelRatioThePictureIsSharpAndTheMouseExact(double ratio) throws IOException {
        try (Tab tab = new Tab(new Browser.NewContextOptions()
                        .setViewportSize(320, 180)
                        .setDeviceScaleFactor(ratio))
                .play(ECHO, "")) {
            tab.page.mouse().click(100, 50);
            tab.awaitLine("click Vec2(100, 50) Vec2(-120, -80)");
            BufferedImage screen = ImageIO.read(new ByteArrayInputStream(tab.page.screenshot()));
            int edge = (int) (160 * ratio);
            assertThat(tab.page.evaluate("document.querySelector('canvas').width"))
                    .isEqualTo(2 * edge);
            assertThat(List.of(screen.getRGB(edge - 1, 20), screen.getRGB(edge, 20)))
                    .containsExactly(0xffffffff, 0xff4b4b59);
        }
    }

    @Test
    void anEndlessLoopIsStoppedAtItsLineAndThePageLives() {
        try (Tab tab = new Tab().play(ECHO, "")) {
            tab.page.keyboard().press("Escape");
            tab.page.waitForCondition(() -> !tab.errors.isEmpty());
            assertThat(tab.errors.getFirst()).containsPattern("main.py\", line 1[78]");
            assertThat(tab.page.getAttribute("body", "data-state")).isEqualTo("running");
        }
    }

    @Test
    void aGamepadUnpluggedInMidPressReleasesItsActions() {
        try (Tab tab = new Tab().play(ECHO, "")) {
            tab.page.evaluate(
                    "() => { navigator.getGamepads = () => [null, { connected: true, axes: [-1, 0], buttons: [{ pressed: true }] }]; }");
            tab.awaitLine("start left");
            tab.awaitLine("start jump");
            tab.page.evaluate("() => { navigator.getGamepads = () => []; }");
            tab.awaitLine("end left");
            tab.awaitLine("end jump");
        }
    }

    @Test
    void aPhoneGetsAStickAndButtonsForTheActions() {
        try (Tab tab = new Tab(new Browser.NewContextOptions()
                        .setViewportSize(720, 340)
                        .setHasTouch(true)
                        .setIsMobile(true))
                .play(ECHO, "")) {
            tab.page.tap(".touch-button:text('jump')");
            tab.awaitLine("end jump");
            BoundingBox stick = tab.page.locator(".touch-stick").boundingBox();
            tab.page.touchscreen().tap(stick.x + 10, stick.y + stick.height / 2);
            tab.awaitLine("end left");
            tab.page.touchscreen().tap(360, 100);
            tab.page.waitForCondition(
                    () -> tab.lines.stream().anyMatch(line -> line.startsWith("click Vec2(360, 100)")));
        }
    }

    @Test
    void aNameIsAskedForTypedWithAccentsAndSavedForTheNextVisit() {
        Sample sample = new Sample(640, 360, """
                class Main(pite.Node2D):
                    async def _ready(self):
                        print("was", pite.load("name", None))
                        pite.save("name", await pite.ask("Name?"))
                        print("saved")
                """);
        try (Tab tab = new Tab().play(sample, "")) {
            tab.awaitLine("was None");
            tab.page.waitForFunction("document.activeElement.tagName === 'INPUT'");
            tab.page.keyboard().type("Zo ex");
            tab.page.keyboard().press("Backspace");
            tab.page.keyboard().insertText("ë");
            tab.page.keyboard().press("Enter");
            tab.awaitLine("saved");
            tab.page.reload();
            tab.awaitLine("was Zo eë");
        }
    }

    @Test
    void aDamagedPackIsExplainedOnThePage() {
        try (Tab tab = new Tab()) {
            tab.page.navigate(Tab.publish("damaged", HostPage.linked("Test", "", "page.css", "test")));
            tab.page.waitForSelector("body[data-state=failed]");
            assertThat(tab.page.textContent("#message")).contains("game pack");
        }
    }
}
