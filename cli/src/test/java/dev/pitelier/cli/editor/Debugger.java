package dev.pitelier.cli.editor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.regex.Pattern;

/** The debugger under the game, and its marks in the code editor that is in front. */
final class Debugger extends Area {
    final Area stack;
    final Locator timeline;

    Debugger(Page page) {
        super(page.locator("pitelier-debugger"));
        stack = new Area(root.locator(".debug-stack"));
        timeline = root.locator(".timeline");
    }

    Locator line(String text) {
        return page.locator(".cm-editor:visible .cm-line")
                .filter(new Locator.FilterOptions().setHasText(text))
                .first();
    }

    /** Clicks in the gutter beside the first line with this text. */
    void toggleBreakpoint(String text) {
        line(text).scrollIntoViewIfNeeded();
        BoundingBox gutter = page.locator(".cm-editor:visible .cm-breakpoints").boundingBox();
        page.mouse().click(gutter.x + gutter.width / 2, line(text).boundingBox().y + 8);
    }

    void awaitStop(String text) {
        assertThat(page.locator(".cm-editor:visible .cm-stopLine")).containsText(text);
        assertThat(root).hasAttribute("data-state", "stopped");
    }

    /** Presses a key, and waits for the stop that it leads to. */
    void step(String key, String text) {
        page.keyboard().press(key);
        awaitStop(text);
    }

    Locator variable(String name) {
        return root.locator(".variable")
                .filter(new Locator.FilterOptions()
                        .setHas(page.locator(".variable-name")
                                .filter(new Locator.FilterOptions().setHasText(Pattern.compile("^" + name + "$")))))
                .first();
    }

    void open(String name) {
        if (variable(name).locator("..").getAttribute("open") == null) {
            variable(name).click();
        }
    }

    void holds(String name, String value) {
        assertThat(variable(name).locator("code")).hasText(value);
    }

    /** Rests the pointer on a word of a line, and gives what appears. */
    Locator hover(String line, String word) {
        line(line).evaluate("line => line.scrollIntoView({block: 'nearest'})");
        var place = (List<?>) line(line).evaluate("""
                (line, word) => {
                    const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
                    while (texts.nextNode() && !texts.currentNode.data.includes(word));
                    const range = new Range();
                    range.setStart(texts.currentNode, texts.currentNode.data.indexOf(word));
                    range.setEnd(texts.currentNode, range.startOffset + word.length);
                    const box = range.getBoundingClientRect();
                    return [box.x + box.width / 2, box.y + box.height / 2];
                }""", word);
        page.mouse().move(((Number) place.get(0)).doubleValue(), ((Number) place.get(1)).doubleValue());
        return page.locator(".value-tip");
    }

    int frame() {
        return Integer.parseInt(timeline.getAttribute("aria-valuenow"));
    }

    int length() {
        return Integer.parseInt(timeline.getAttribute("aria-valuemax"));
    }

    /** Clicks on the timeline, a part of the way along. */
    void pick(double part) {
        BoundingBox box = timeline.boundingBox();
        page.mouse().click(box.x + 7 + part * (box.width - 14), box.y + box.height / 2);
    }
}
