package dev.pitelier.cli.editor;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.nio.file.Path;

/** The list of projects. */
public final class Dashboard extends Area {
    public Dashboard(Page page) {
        super(page.locator(".dashboard"));
        root.waitFor();
    }

    public Editor create(String name, String template) {
        press("New project");
        Dialog dialog = dialog("New project");
        dialog.set("Name", name);
        dialog.card(template);
        dialog.finish("Create");
        return new Editor(page);
    }

    public void upload(Path zip) {
        page.waitForFileChooser(() -> press("Upload a zip")).setFiles(zip);
    }

    public Locator card(String title) {
        return root.locator("article.card")
                .filter(new Locator.FilterOptions()
                        .setHas(page.getByText(title, new Page.GetByTextOptions().setExact(true))));
    }

    public void act(String title, String item) {
        press("Actions for " + title);
        choose(item);
    }
}
