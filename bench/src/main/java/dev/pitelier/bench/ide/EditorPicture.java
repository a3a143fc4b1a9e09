package dev.pitelier.bench.ide;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ScreenshotAnimations;
import dev.pitelier.testkit.Chromium;
import java.io.IOException;
import java.nio.file.Path;

/** Takes the README's picture: a template's level with its player selected, and the player's script beside it. */
public final class EditorPicture {
    private EditorPicture() {}

    public static void main(String[] arguments) throws IOException {
        var screen = new Browser.NewContextOptions().setViewportSize(1600, 900).setColorScheme(ColorScheme.DARK);
        try (Studio studio = new Studio();
                BrowserContext browser = Chromium.newContext(screen)) {
            Page page = studio.open(browser, studio.port(), "Gem Collector", "gem-collector", draft -> {});
            page.locator("pitelier-viewport[data-scene^=res]").waitFor();
            page.locator("[data-id='scripts/player.py']").dblclick();
            page.locator(".cm-line").first().waitFor();
            page.keyboard().press("Control+\\");
            page.locator(".dock-side .cm-line").first().waitFor();
            page.locator("vaadin-tab[title='scenes/main.ptscn']").click();
            page.locator("[data-id=scenery] .outline-twisty").click();
            page.locator("[data-id=player]").click();
            page.getByText("id player").waitFor();
            BoundingBox stage =
                    requireNonNull(page.locator("pitelier-viewport .stage").boundingBox());
            page.mouse().move(stage.x + stage.width * 0.07, stage.y + stage.height * 0.54);
            page.mouse().wheel(0, -480);
            page.waitForFunction("document.querySelector('pitelier-viewport').view.zoom > 2");
            page.mouse().move(0, 0);
            page.screenshot(new Page.ScreenshotOptions()
                    .setPath(Path.of(arguments[0]))
                    .setAnimations(ScreenshotAnimations.DISABLED));
        }
    }
}
