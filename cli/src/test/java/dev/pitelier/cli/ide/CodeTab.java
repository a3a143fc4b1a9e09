package dev.pitelier.cli.ide;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.pitelier.assets.project.ResPath;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;

/** A browser tab on the editor, as far as text and teamwork need it. */
final class CodeTab {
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

    /** With {@code -Dpitelier.screenshots=FOLDER}, keeps a picture to look at. */
    void photograph(String name) {
        Optional.ofNullable(System.getProperty("pitelier.screenshots"))
                .ifPresent(folder ->
                        page.screenshot(new Page.ScreenshotOptions().setPath(Path.of(folder, name + ".png"))));
    }
}
