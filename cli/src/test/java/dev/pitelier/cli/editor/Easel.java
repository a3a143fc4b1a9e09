package dev.pitelier.cli.editor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Position;
import java.util.List;

/** The pixel editor that is in front. Places are pixels of the frame that it shows. */
final class Easel extends Area {
    Easel(Page page, String size) {
        super(page.locator("pitelier-pixel-editor:visible"));
        awaitSize(size);
    }

    /** Of the whole picture, such as "32x16". */
    void awaitSize(String size) {
        assertThat(root).hasAttribute("data-size", size);
        page.waitForFunction("editor => editor.view.width > 0", root.elementHandle());
    }

    void awaitFrame(int number) {
        assertThat(button("Frame " + number)).hasAttribute("aria-pressed", "true");
    }

    void use(String tool, String colour) {
        set("Colour", colour);
        press(tool);
    }

    /** In the page. */
    Position at(int x, int y) {
        List<?> point = (List<?>) root.evaluate("""
                (editor, [x, y]) => {
                    const {left, top} = editor.querySelector('.stage').getBoundingClientRect();
                    const point = editor.view.toScreen({x: x + 0.5, y: y + 0.5});
                    return [left + point.x, top + point.y];
                }""", List.of(x, y));
        return new Position(((Number) point.get(0)).doubleValue(), ((Number) point.get(1)).doubleValue());
    }

    /** Presses at the first column and row, and drags through the others. */
    void stroke(int... places) {
        for (int index = 0; index < places.length; index += 2) {
            Position to = at(places[index], places[index + 1]);
            page.mouse().move(to.x, to.y);
            if (index == 0) {
                page.mouse().down();
            }
        }
        page.mouse().up();
    }

    /** The whole picture as this browser has it, as {@code 0xAARRGGBB}. */
    List<Integer> pixels() {
        List<?> pixels = (List<?>) root.evaluate("editor => [...new Int32Array(editor.drawing.picture.shown.pixels)]");
        return pixels.stream()
                .map(pixel -> Integer.rotateRight(Integer.reverseBytes(((Number) pixel).intValue()), 8))
                .toList();
    }
}
