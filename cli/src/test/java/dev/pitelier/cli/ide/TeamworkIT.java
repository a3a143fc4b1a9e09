package dev.pitelier.cli.ide;

import static dev.pitelier.cli.ide.TeamProject.SCENE;
import static dev.pitelier.cli.ide.TeamProject.SCRIPT;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.WaitForSelectorState;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.ide.accounts.Account;
import dev.pitelier.ide.projects.Access;
import dev.pitelier.ide.projects.ProjectId;
import dev.pitelier.ide.session.EditorSession;
import dev.pitelier.templates.Templates;
import dev.pitelier.testkit.Chromium;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Several real browsers in one project. */
class TeamworkIT {
    private final TeamProject project = new TeamProject();
    private final List<BrowserContext> browsers = new ArrayList<>();

    @AfterEach
    void close() {
        browsers.forEach(BrowserContext::close);
    }

    private BrowserContext browser() {
        browsers.add(Chromium.newContext());
        return browsers.getLast();
    }

    private void awaitText(CodeTab tab, ResPath path, String... parts) {
        tab.page.waitForCondition(() -> Stream.of(parts).allMatch(project.text(path)::contains)
                && tab.text().equals(project.text(path)));
    }

    private static void openFile(CodeTab tab, ResPath path, int line) {
        tab.page
                .locator("pitelier-link")
                .evaluate(
                        "(link, detail) => link.dispatchEvent(new CustomEvent('open-place', {bubbles: true, detail}))",
                        Map.of("path", path.path(), "line", line, "column", 1));
    }

    /** Selects a node in the tree, and moves it with a key in the viewport. */
    private static void nudge(CodeTab tab, String node, String key) {
        tab.page
                .getByRole(
                        AriaRole.TREEITEM,
                        new Page.GetByRoleOptions().setName(node).setExact(true))
                .click();
        tab.page.waitForFunction("""
                id => {
                    const view = document.querySelector('pitelier-viewport');
                    return view?.selection?.join() === id && view.scene.find(id) !== undefined;
                }""", node.toLowerCase(Locale.ROOT));
        tab.page.locator("pitelier-viewport [tabindex]").first().press(key);
    }

    @Test
    void threeBrowsersEndWithTheSameBytesThoughOneWasOffline() {
        project.grant("cy", Access.EDITOR);
        CodeTab ann = CodeTab.open(browser(), project, "ann", SCRIPT);
        CodeTab bob = CodeTab.open(browser(), project, "bob", SCRIPT);
        CodeTab cy = CodeTab.open(browser(), project, "cy", SCRIPT);
        List<CodeTab> tabs = List.of(ann, bob, cy);
        cy.editor().waitFor();

        cy.page.context().setOffline(true);
        cy.awaitState("offline");
        cy.typeAtStart("# Cy, offline\n");
        cy.inspect("offline");
        ann.typeAtStart("# Ann\n");
        bob.typeAtEnd("# Bob\n");
        ann.page
                .locator(".peer-caret[data-name=bob]")
                .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.ATTACHED));
        ann.inspect("presence");
        cy.page.context().setOffline(false);
        tabs.forEach(tab -> awaitText(tab, SCRIPT, "# Ann\n", "# Bob\n", "# Cy, offline\n"));

        ann.editor().press("Control+z");
        tabs.forEach(tab -> tab.page.waitForCondition(() -> !tab.text().contains("# Ann\n")));
        awaitText(ann, SCRIPT, "# Bob\n", "# Cy, offline\n");

        bob.page.getByLabel(Pattern.compile("^Follow ann")).click();
        openFile(ann, SCENE, 0);
        nudge(ann, "Player", "ArrowRight");
        bob.page.locator("pitelier-viewport").waitFor();
        openFile(cy, SCENE, 0);
        nudge(cy, "Hint", "ArrowDown");
        cy.page.waitForCondition(() -> project.text(SCENE).contains("[0.0, 281.0]"));
        cy.page.context().setOffline(true);
        cy.awaitState("offline");
        cy.page.keyboard().press("ArrowDown");
        nudge(bob, "Player", "ArrowDown");
        bob.inspect("scene");
        cy.page.context().setOffline(false);
        cy.awaitState("saved");
        for (CodeTab tab : tabs) {
            openFile(tab, SCENE, 1);
            tab.page.getByLabel("Text of " + SCENE.path()).waitFor();
            awaitText(tab, SCENE, "position = [1.0, 1.0]", "position = [0.0, 282.0]");
            assertThat(tab.errors).isEmpty();
        }
    }

    @Test
    void whatAClosedTabLeftUnsentArrivesOnceAndSigningOutLeavesNothingBehind() {
        BrowserContext browser = browser();
        CodeTab first = CodeTab.open(browser, project, "ann", SCRIPT);
        first.editor().waitFor();
        browser.setOffline(true);
        first.awaitState("offline");
        first.typeAtStart("# On the train\n");
        first.page.close();
        browser.setOffline(false);
        assertThat(project.text(SCRIPT)).doesNotContain("train");

        var second = new CodeTab(browser.newPage());
        second.page.navigate(project.server.url(""));
        var alerts = new ArrayList<String>();
        second.page.onDialog(dialog -> {
            alerts.add(dialog.message());
            dialog.dismiss();
        });
        second.page.route(
                "**/logout",
                proxy -> proxy.fulfill(new Route.FulfillOptions().setStatus(502)),
                new Page.RouteOptions().setTimes(1));
        second.press("ann");
        second.page.getByText("Sign out").click();
        second.page.waitForCondition(() -> !alerts.isEmpty());
        assertThat(second.page.url()).doesNotContain("login");

        second.press("ann");
        second.page.getByText("Sign out").click();
        second.page.waitForURL("**/login?logout");

        assertThat(project.text(SCRIPT)).containsOnlyOnce("# On the train\n");
        assertThat(second.page.evaluate("Object.keys(localStorage).join()"))
                .asString()
                .doesNotContain("outbox");
    }

    @Test
    void aNewcomerJoinsByLinkAndIsCutOffWhenRemoved() {
        Account admin = project.server.account("admin");
        ProjectId game = project.server
                .ide()
                .projects()
                .createEmpty(admin, "<b>Club</b> game")
                .id();
        var owner = new CodeTab(browser().newPage());
        project.server.signIn(owner.page, "admin", "project/" + game);
        owner.press("People");
        owner.page.getByLabel("Add by username").fill("Bob");
        owner.press("Add");
        owner.press("Make a link");
        Locator link = owner.page.getByLabel("Invitation link");
        owner.page.waitForCondition(() -> link.count() > 0 && link.inputValue().contains("/join/"));
        owner.inspect("members");

        var guest = new CodeTab(browser().newPage());
        guest.page.navigate(link.inputValue());
        guest.page.getByText("Join <b>Club</b> game").waitFor();
        guest.page.locator("[name=username]").fill("newcomer");
        guest.page.locator("[name=password]").fill(TestServer.PASSWORD);
        guest.inspect("join");
        guest.press("Make an account and join");
        guest.page
                .getByText("<b>Club</b> game", new Page.GetByTextOptions().setExact(true))
                .click();
        guest.awaitState("saved");

        owner.closeDialog();
        owner.press("People");
        owner.press("Remove newcomer");
        guest.page.getByText("You are no longer a member").first().waitFor();
        assertThat(project.server.ide().members().list(admin, game))
                .extracting(member -> member.account().username())
                .containsExactly("admin", "bob");

        owner.page.navigate(project.server.url(""));
        owner.press("From Git");
        owner.page.getByLabel("HTTPS address").fill("https://127.0.0.1:" + project.server.port() + "/game.git");
        owner.press("Import");
        owner.page.getByText("127.0.0.1 is a private address").waitFor();
        owner.inspect("import");
        assertThat(owner.errors).isEmpty();
        assertThat(guest.errors).isEmpty();
    }

    @Test
    void aBranchIsMadeCommittedAndMergedByChoosingBetweenTwoValues() {
        CodeTab tab = CodeTab.open(browser(), project, "ann", SCRIPT);
        tab.press("Branch: main");
        tab.press("New branch");
        tab.page
                .locator("vaadin-dialog")
                .getByLabel("Name", new Locator.GetByLabelOptions().setExact(true))
                .fill("big hero");
        tab.press("Create and switch");
        tab.page.waitForURL("**?branch=big-hero");
        try (EditorSession branch =
                project.server.ide().sessions().visit(project.server.account("bob"), project.id, "big-hero")) {
            TeamProject.replace(branch, SCENE, "[6.0, 6.0]", "[9.0, 9.0]");
            TeamProject.replace(branch, SCRIPT, "400.0", "300.0");
            branch.add(
                    "Draw",
                    Map.of(
                            new ResPath("assets/hero.png"),
                            Templates.starterLibrary().get("sprites/gem.png")));
        }
        TeamProject.replace(project.as("bob"), SCENE, "[6.0, 6.0]", "[4.0, 4.0]");
        project.as("bob").versions().commit("Shrink the hero");

        tab.page.locator(".project-name").click();
        assertThat(tab.page
                        .waitForDownload(
                                () -> tab.page.getByText("Download as zip").click())
                        .url())
                .endsWith("/zip?branch=big-hero");

        tab.press("Changes");
        tab.page.waitForFunction(
                "[...document.querySelectorAll('.diff-pictures img')].filter((image) => image.naturalWidth).length === 2");
        tab.inspect("changes");
        tab.page.locator(".versions .entry").getByText(SCENE.path()).click();
        tab.page.getByText("Player: scale changed").waitFor();
        tab.closeDialog();
        tab.commit("Grow the hero");

        tab.press("Branch: big-hero");
        tab.press("Switch");
        tab.press("Branch: main");
        tab.page.getByText("Merge into main").waitFor();
        tab.inspect("branches");
        tab.press("Merge into main");
        tab.page.locator(".merge-option").getByText("[9.0, 9.0]").click();
        tab.inspect("merge");
        tab.press("Merge");
        tab.page.getByText("Merged big-hero into main").waitFor();
        assertThat(project.text(SCENE)).contains("[9.0, 9.0]");
        tab.closeDialog();

        tab.openVersions("History");
        tab.page.locator(".versions .entry").getByText("Grow the hero").click();
        tab.page.locator(".versions-heading").getByText("ann, bob").waitFor();
        tab.inspect("history");
        tab.page.locator(".versions .entry").getByText("Shrink the hero").click();
        tab.page.locator(".versions-heading").getByText("Shrink the hero").waitFor();
        try (Page played = tab.page.waitForPopup(
                () -> tab.page.locator(".versions-heading").getByText("Play").click())) {
            played.locator("body[data-state=running]")
                    .waitFor(new Locator.WaitForOptions().setTimeout((double) LiveClient.PATIENCE.toMillis()));
        }
        tab.press("Restore everything");
        tab.press("Restore");
        tab.page.locator(".versions .entry").getByText("Restore everything to").waitFor();
        assertThat(project.text(SCENE)).contains("[4.0, 4.0]");

        TeamProject.replace(project.as("bob"), SCRIPT, "400.0", "1.0");
        project.server.ide().sessions().sweep();
        TeamProject.replace(project.as("bob"), SCRIPT, "1.0", "2.0");
        tab.page
                .getByRole(AriaRole.TAB, new Page.GetByRoleOptions().setName("Checkpoints"))
                .click();
        tab.page.getByText("Going back would make these changes").waitFor();
        tab.inspect("checkpoints");
        tab.press("Go back to this");
        tab.press("Go back");
        tab.page.waitForCondition(() -> project.text(SCRIPT).contains("SPEED = 1.0"));
        tab.closeDialog();

        tab.press("Team game");
        tab.page.getByText("Use with Git").click();
        tab.press("Link a repository");
        tab.page.getByLabel("HTTPS address").fill("https://" + Chromium.OTHER_HOST + "/game.git");
        tab.press("Save");
        tab.page.getByText("This server may not reach").waitFor();
        tab.inspect("remote");
        tab.press("Cancel");
        tab.press("Git tokens");
        tab.page.getByLabel("What is it for?").fill("Laptop");
        tab.press("Make a token");
        assertThat(project.server
                        .ide()
                        .gitTokens()
                        .authenticate(tab.page.getByLabel("New token").inputValue()))
                .contains(project.ann);
        tab.inspect("tokens");
        assertThat(tab.errors).isEmpty();
    }
}
