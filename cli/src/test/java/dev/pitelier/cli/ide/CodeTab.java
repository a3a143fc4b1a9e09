package dev.pitelier.cli.ide;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.pitelier.assets.project.ResPath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;

/** A browser tab on the editor, as far as text and teamwork need it. */
final class CodeTab {
    private static final String SERIOUS_FINDINGS = """
        async () => (await axe.run(document, {resultTypes: ['violations']})).violations
            .filter(found => ['serious', 'critical'].includes(found.impact))
            .flatMap(found => found.nodes.map(node => `${found.id} at ${node.target}`))""";

    final Page page;
    final List<String> errors = new CopyOnWriteArrayList<>();

    CodeTab(Page page) {
        this.page = page;
        page.setDefaultTimeout((double) LiveClient.PATIENCE.toMillis());
        page.onPageError(errors::add);
    }

    static CodeTab open(BrowserContext browser, TeamProject project, String name, ResPath file) {
        var tab = new CodeTab(browser.newPage());
        project.server.signIn(tab.page, name, "project/" + project.id + "?open=" + file.path());
        tab.awaitState("saved");
        return tab;
    }

    Locator editor() {
        return page.locator("pitelier-code .cm-content:visible").first();
    }

    String text() {
        return String.join("\n", editor().locator(".cm-line").allTextContents());
    }

    void typeAtStart(String text) {
        editor().press("Control+Home");
        page.keyboard().type(text);
    }

    void typeAtEnd(String text) {
        editor().press("Control+End");
        page.keyboard().type(text);
    }

    void awaitState(String state) {
        page.locator("pitelier-link[data-state=" + state + "]").waitFor();
    }

    void press(String button) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(Pattern.compile("^" + button + "( ?\\d+)?$")))
                .last()
                .click();
    }

    void openVersions(String tab) {
        press("Changes");
        page.locator(".versions")
                .getByRole(AriaRole.TAB, new Locator.GetByRoleOptions().setName(tab))
                .click();
    }

    void closeDialog() {
        page.locator("vaadin-dialog")
                .last()
                .getByRole(
                        AriaRole.BUTTON,
                        new Locator.GetByRoleOptions().setName("Close").setExact(true))
                .click();
        page.waitForCondition(() -> page.locator("vaadin-dialog").count() == 0);
    }

    void commit(String message) {
        press("Changes");
        page.getByLabel("What did you change?").fill(message);
        press("Commit");
        page.getByText("Nothing has changed since the last commit").waitFor();
        closeDialog();
    }

    /** The long run checks the screen with axe-core in both themes. {@code -Dpitelier.screenshots=FOLDER} also keeps pictures. */
    void inspect(String name) {
        String folder = System.getProperty("pitelier.screenshots");
        if (folder == null && !Boolean.getBoolean("pitelier.long")) {
            return;
        }
        try {
            page.evaluate("window.axe || " + "(() => {"
                    + Files.readString(Path.of(System.getProperty("pitelier.root"), "node_modules/axe-core/axe.min.js"))
                    + "\n})();0");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (String theme : List.of("dark", "light")) {
            page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme);
            page.waitForFunction(
                    "document.getAnimations().every(each => each.playState !== 'running' || each.effect.getTiming().iterations > 1)");
            if (folder != null) {
                page.screenshot(new Page.ScreenshotOptions().setPath(Path.of(folder, name + "-" + theme + ".png")));
            }
            ((List<?>) page.evaluate(SERIOUS_FINDINGS))
                    .forEach(finding -> errors.add(name + ", " + theme + ": " + finding));
        }
    }
}
