package dev.pitelier.cli.editor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;

/** An open dialog, by its title. */
public final class Dialog extends Area {
    Dialog(Page page, String title) {
        super(page.locator("vaadin-dialog[opened]")
                .and(page.getByLabel(title, new Page.GetByLabelOptions().setExact(true))));
    }

    /** Presses a button, and waits until the dialog has closed. */
    public void finish(String button) {
        press(button);
        assertThat(root).hasCount(0);
    }

    /** In a list with a search box, searches and takes the best match. */
    public void pick(String words) {
        Locator search = root.getByRole(AriaRole.COMBOBOX);
        search.fill(words);
        search.press("Enter");
        assertThat(root.locator("pitelier-picker")).hasCount(0);
    }

    public void select(String label, String option) {
        root.locator("vaadin-select")
                .filter(new Locator.FilterOptions().setHasText(label))
                .click();
        page.getByRole(
                        AriaRole.OPTION,
                        new Page.GetByRoleOptions().setName(option).setExact(true))
                .click();
    }

    public void card(String title) {
        root.locator(".card")
                .filter(new Locator.FilterOptions()
                        .setHas(page.getByText(title, new Page.GetByTextOptions().setExact(true))))
                .click();
    }
}
