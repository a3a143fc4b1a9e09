package dev.pitelier.cli.editor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;

/** A part of a page, whose controls are found as a person or a screen reader finds them: by their names. */
public class Area {
    protected final Page page;
    protected final Locator root;

    public Area(Locator root) {
        this.root = root;
        page = root.page();
    }

    public Locator root() {
        return root;
    }

    public Locator role(AriaRole role, String name) {
        return root.getByRole(role, new Locator.GetByRoleOptions().setName(name).setExact(true));
    }

    public Locator button(String name) {
        return role(AriaRole.BUTTON, name);
    }

    public void press(String name) {
        button(name).first().click();
    }

    public Locator field(String label) {
        return root.getByLabel(label, new Locator.GetByLabelOptions().setExact(true))
                .and(page.locator("input, textarea"));
    }

    /** Types a value and leaves the field. */
    public void set(String label, String value) {
        field(label).fill(value);
        field(label).blur();
    }

    public void shows(String text) {
        assertThat(root).containsText(text);
    }

    /** Chooses from the menu that is open. */
    public void choose(String item) {
        page.getByRole(AriaRole.MENUITEM)
                .filter(new Locator.FilterOptions()
                        .setHas(page.getByText(item, new Page.GetByTextOptions().setExact(true))))
                .click();
    }

    public Dialog dialog(String title) {
        return new Dialog(page, title);
    }
}
