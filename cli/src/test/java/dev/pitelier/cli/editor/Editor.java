package dev.pitelier.cli.editor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.Locale;
import java.util.regex.Pattern;

/** The editor's page. */
public final class Editor extends Area {
    public final Tree tree;
    public final Tree files;
    public final Viewport viewport;
    public final Area inspector;
    public final Area tiles;
    public final Area panels;
    public final Area console;
    public final Code code;
    private final Area controls;

    public Editor(Page page) {
        super(page.locator("pitelier-editor"));
        tree = new Tree(page, "Scene");
        files = new Tree(page, "Files");
        viewport = new Viewport(page);
        inspector = new Area(page.locator("section[aria-label='Inspector']"));
        tiles = new Area(page.locator(".tile-dock"));
        panels = new Area(page.locator(".dock-bottom"));
        console = new Area(page.locator("pitelier-console"));
        code = new Code(page);
        controls = new Area(page.locator("pitelier-play-controls"));
        root.waitFor();
    }

    /** Selects a node in the tree, and waits for the inspector. */
    public void select(String id) {
        tree.select(id);
        awaitSelected(id);
    }

    public void awaitSelected(String id) {
        assertThat(root.locator(".inspector-head").getByText(Pattern.compile(" id " + id + "$")))
                .isVisible();
    }

    public void addNode(String parent, String type, String name) {
        select(parent);
        tree.press("Add node");
        dialog("Add node").pick(type);
        tree.name(name);
        awaitSelected(name.toLowerCase(Locale.ROOT));
    }

    public void menu(String item) {
        root.locator("h1 button").click();
        choose(item);
    }

    public void command(String name) {
        page.keyboard().press("Control+k");
        dialog("Commands").pick(name);
    }

    public Locator tab(String title) {
        return root.getByRole(
                AriaRole.TAB, new Locator.GetByRoleOptions().setName(Pattern.compile("^" + title.replace(".", "\\."))));
    }

    public void showTab(String title) {
        tab(title).first().click(new Locator.ClickOptions().setPosition(20, 12));
        awaitTab(title);
    }

    public void awaitTab(String title) {
        assertThat(tab(title).and(page.locator("[selected]")).first()).isVisible();
    }

    public Locator game() {
        return root.locator("pitelier-game");
    }

    public void play() {
        control("Play");
        awaitPlaying();
    }

    public void control(String name) {
        controls.press(name);
    }

    public void awaitPlaying() {
        assertThat(game()).hasAttribute("data-state", "running");
        assertThat(game()).hasAttribute("data-frame", Pattern.compile("\\d"));
    }

    /** Holds a key in the game until something has happened. */
    public void hold(String key, Runnable awaited) {
        game().locator("canvas").click();
        page.keyboard().down(key);
        awaited.run();
        page.keyboard().up(key);
    }

    public void commit(String message) {
        menu("Changes");
        Area changes = new Area(page.locator("vaadin-dialog[opened]"));
        changes.root().locator(".commit-form input").fill(message);
        changes.press("Commit");
        page.getByText("Committed").waitFor();
        page.keyboard().press("Escape");
    }

    /** Makes a link, and gives its address. */
    public String share() {
        press("Share");
        Dialog dialog = dialog("Share");
        dialog.press("Create a link");
        assertThat(dialog.field("Link").first()).hasValue(Pattern.compile("^http.*/play/"));
        return dialog.field("Link").first().inputValue();
    }
}
