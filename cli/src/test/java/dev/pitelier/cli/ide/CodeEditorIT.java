package dev.pitelier.cli.ide;

import static dev.pitelier.cli.ide.TeamProject.SCRIPT;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.testkit.Chromium;
import org.junit.jupiter.api.Test;

class CodeEditorIT {
    private static final ResPath RULES = new ResPath("scripts/rules.py");

    @Test
    void pyrightCompletesExplainsFindsAndRenames() {
        var project = new TeamProject();
        project.as("ann")
                .change(
                        "Create",
                        draft -> draft.writeText(
                                RULES,
                                "\uFEFFdef bonus(gems: int, secret: bool) -> int:\r\n    \"\"\"Counts <img src=x onerror=alert(1)> gems.\"\"\"\r\n    return gems\r\n"));
        try (BrowserContext browser = Chromium.newContext()) {
            CodeTab tab = CodeTab.open(browser, project, "ann", SCRIPT);
            Page page = tab.page;

            tab.typeAtStart("from rules import bonus\n");
            tab.typeAtEnd("print('🎮', SPE");
            page.locator(".cm-tooltip-autocomplete [aria-selected]")
                    .getByText("SPEED")
                    .waitFor();
            page.locator(".cm-completionInfo").waitFor();
            tab.inspect("completion");
            page.locator(".cm-tooltip-autocomplete [aria-selected]").click();
            page.keyboard().type(", bonus(1, ");
            page.locator(".signature strong").getByText("secret").waitFor();
            page.locator(".signature").getByText("<img src=x onerror=alert(1)>").waitFor();
            tab.inspect("signature");
            page.keyboard().type("unheard_of");
            page.keyboard().press("Escape");
            page.waitForCondition(
                    () -> page.locator(".cm-lintRange").allTextContents().contains("unheard_of"));
            tab.inspect("problem");

            tab.typeAtEnd("\npite.play('res://ass");
            page.locator(".cm-tooltip-autocomplete")
                    .getByText("res://assets/hero.png")
                    .click();
            tab.editor().getByText("vector").hover();
            page.locator(".cm-tooltip-hover").getByText("def vector").waitFor();
            tab.inspect("hover");

            tab.editor().press("Control+Home");
            page.keyboard().press("End");
            page.keyboard().press("Shift+F12");
            page.getByText("Places where it is used: 3").waitFor();
            tab.inspect("references");
            tab.editor().press("F2");
            page.getByLabel("New name").fill("reward");
            tab.inspect("rename");
            page.keyboard().press("Enter");
            page.getByText("Places renamed: 3").waitFor();
            assertThat(project.text(RULES)).startsWith("\uFEFFdef reward(gems: int, secret: bool) -> int:\r\n");
            assertThat(project.text(SCRIPT))
                    .contains("print('🎮', SPEED, reward(1, unheard_of))", "pite.play('res://assets/hero.png')");

            page.keyboard().press("F12");
            page.getByLabel("Text of scripts/rules.py").waitFor();
            assertThat(tab.errors).isEmpty();
        }
    }
}
