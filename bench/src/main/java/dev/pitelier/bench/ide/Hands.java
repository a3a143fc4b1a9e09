package dev.pitelier.bench.ide;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;

/** Does one thing at a time in the editor, and gives the milliseconds from the input event to the frame that shows it. */
final class Hands {
    private final Page page;
    private int turn;

    Hands(Page page) {
        this.page = page;
        awaitScene("main");
    }

    /** The clock is the page's own, so the time that Playwright takes to deliver input does not count. */
    private double time(String event, String isShown, Runnable input) {
        page.evaluate("""
            () => {
                const view = document.querySelector('pitelier-viewport');
                const text = (selector) => document.querySelector(selector)?.textContent ?? '';
                const isShown = () => %s;
                window.elapsed = new Promise((resolve, reject) => {
                    setTimeout(() => reject(new Error(`Never shown: ${isShown}`)), 30000);
                    addEventListener('%s', ({timeStamp}) => {
                        const look = () => isShown() ? resolve(performance.now() - timeStamp) : requestAnimationFrame(look);
                        requestAnimationFrame(look);
                    }, {once: true, capture: true});
                });
            }""".formatted(isShown, event));
        input.run();
        return ((Number) requireNonNull(page.evaluate("window.elapsed"))).doubleValue();
    }

    private Locator row(String id) {
        return page.locator(".outline-row[data-id='" + id + "']");
    }

    private void awaitScene(String name) {
        page.locator("pitelier-viewport[data-scene='res://scenes/" + name + ".ptscn']")
                .waitFor();
    }

    private void pick(String file) {
        // Shortcuts do not work in a dialog, and the last one may still be closing.
        page.waitForFunction("!document.querySelector('pitelier-picker')");
        page.keyboard().press("Control+o");
        page.locator(".picker-search").fill(file);
    }

    void openScript() {
        pick("speaker.py");
        page.keyboard().press("Enter");
        page.locator(".cm-line").last().click();
        page.keyboard().press("Control+End");
        page.keyboard().press("ArrowLeft");
    }

    void openMainScene() {
        pick("main.ptscn");
        page.keyboard().press("Enter");
        awaitScene("main");
        // A dialog that is fading out still takes the pointer.
        page.locator("pitelier-viewport .stage").hover();
    }

    private String word() {
        return page.locator(".cm-line").last().innerText().replaceAll(".*\"(.*)\"", "$1");
    }

    double type() {
        return time(
                "keydown",
                "text('.cm-content').includes('" + word() + "7')",
                () -> page.keyboard().press("7"));
    }

    double applyScript() {
        page.keyboard().press("7");
        page.keyboard().down("Control");
        double elapsed = time(
                "keydown",
                "text('.console-log').includes('" + word() + "!')",
                () -> page.keyboard().press("s"));
        page.keyboard().up("Control");
        return elapsed;
    }

    private void moveTo(double x, double y) {
        List<?> at = (List<?>) page.locator("pitelier-viewport").evaluate("""
                (view, [x, y]) => {
                    const {left, top} = view.querySelector('.stage').getBoundingClientRect();
                    const point = view.view.toScreen({x, y});
                    return [left + point.x, top + point.y];
                }""", List.of(x, y));
        page.mouse().move(((Number) requireNonNull(at).get(0)).doubleValue(), ((Number) at.get(1)).doubleValue());
    }

    /** Each drag starts as soon as the last has ended, whether or not the server has answered. */
    double drag() {
        int from = turn++ % 2 * 100;
        moveTo(from, Workload.HERO_Y);
        page.mouse().down();
        double elapsed = time(
                "pointermove",
                "view.engine.pick(%d, %d).includes('hero')".formatted(100 - from, Workload.HERO_Y),
                () -> moveTo(100 - from, Workload.HERO_Y));
        page.mouse().up();
        return elapsed;
    }

    void takeBrush() {
        row("level").click();
        page.locator(".tile-swatch[title=dirt]").click();
    }

    double paint() {
        int x = turn++ * 32 - 600 + 8;
        moveTo(x, 200);
        return time("pointerdown", "view.engine.pick(%d, 200).includes('level')".formatted(x), () -> {
            page.mouse().down();
            page.mouse().up();
        });
    }

    void openPicture() {
        pick(Workload.PICTURE);
        page.keyboard().press("Enter");
        page.locator("pitelier-pixel-editor[data-size='512x512']").waitFor();
        page.getByLabel("Brush size").fill("6");
    }

    /** Until the middle of a dark stroke is on the screen. Each starts as soon as the last has ended. */
    double draw() {
        BoundingBox stage =
                requireNonNull(page.locator("pitelier-pixel-editor .stage").boundingBox());
        int below = turn++ % 30 * 8 - 120;
        double x = stage.x + stage.width / 2;
        double y = stage.y + stage.height / 2 + below;
        page.mouse().move(x - 100, y);
        page.mouse().down();
        double elapsed =
                time("pointermove", """
                [...document.querySelectorAll('pitelier-pixel-editor .stage canvas')].every(canvas =>
                    canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2 + %d, 1, 1).data[0] < 100)""".formatted(below), () -> page.mouse().move(x + 100, y));
        page.mouse().up();
        return elapsed;
    }

    double play() {
        page.keyboard().press("Shift+F5");
        return time(
                "keydown",
                "document.querySelector('pitelier-game[data-state=running][data-frame]')",
                () -> page.keyboard().press("F5"));
    }

    void stop() {
        page.keyboard().press("Shift+F5");
    }

    double openLargeScene() {
        openMainScene();
        pick("large.ptscn");
        return time(
                "keydown",
                "view.scene.size === %d && document.querySelector('[data-id=n1]')"
                        .formatted(Workload.LARGE_SCENE_NODES),
                () -> page.keyboard().press("Enter"));
    }

    /** Until the inspector shows the node. */
    double select() {
        String id = "n" + (turn++ % 9 + 1);
        return time("click", "text('.inspector-head').includes('id " + id + "')", () -> row(id).click());
    }
}
