package dev.pitelier.cli.editor;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.MouseButton;
import java.util.List;

/** The scene's tree, or the list of files. Rows are named by node id, or by path. */
public final class Tree extends Area {
    Tree(Page page, String label) {
        super(page.locator("section[aria-label='" + label + "']"));
    }

    public Locator row(String id) {
        return root.locator(".outline-row[data-id='" + id + "']");
    }

    /** Scrolls to a row, since those out of sight are not in the page. */
    public Locator find(String id) {
        page.waitForFunction("""
                ([list, id]) => list.querySelector(`[data-id="${id}"]`)
                    ?? void (list.scrollTop = list.scrollTop + list.clientHeight >= list.scrollHeight - 1 ? 0 : list.scrollTop + list.clientHeight)""", List.of(root.locator("pitelier-outline").elementHandle(), id));
        return row(id);
    }

    public void select(String id) {
        find(id).click(new Locator.ClickOptions().setPosition(110, 12));
    }

    public void open(String id) {
        find(id).dblclick(new Locator.DblclickOptions().setPosition(110, 12));
    }

    public void act(String id, String item) {
        find(id).click(new Locator.ClickOptions().setButton(MouseButton.RIGHT));
        choose(item);
    }

    /** Types into the row that is being renamed. */
    public void name(String name) {
        Locator input = root.locator("input.outline-name");
        input.fill(name);
        input.press("Enter");
    }
}
