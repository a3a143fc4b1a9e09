package dev.pitelier.cli.editor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.options.AriaRole;
import dev.pitelier.ide.projects.Access;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The editor with someone looking on. */
class CompanyIT extends EditorScenario {
    /** Whether the viewport's marks have a pixel in the colour of the first person present. */
    private static final String SHOWS_A_TEAMMATE = """
            () => {
                const marks = document.querySelectorAll('pitelier-viewport canvas')[1];
                const {data} = marks.getContext('2d').getImageData(0, 0, marks.width, marks.height);
                return new Uint32Array(data.buffer).includes(0xff7f41c2);
            }""";

    @Test
    void aViewerSeesValuesAndTheOwnersSelectionButNoControlThatEdits() {
        server.ide()
                .members()
                .grant(
                        server.account("companyit"),
                        project.id(),
                        server.account("onlooker").username(),
                        Access.VIEWER);
        String before = saved(MAIN);
        try (Visit looking = new Visit(server.url(""))) {
            server.signIn(looking.page(), "onlooker", "project/" + project.id());
            Editor viewer = new Editor(looking.page());
            viewer.viewport.awaitScene(MAIN);
            assertEquals(false, looking.page().evaluate(SHOWS_A_TEAMMATE));
            editor.select("goal");
            looking.page().waitForFunction(SHOWS_A_TEAMMATE);

            viewer.viewport.drag(-100, 0, -100, 50);
            viewer.awaitSelected("runner");
            looking.page().keyboard().press("ArrowDown");
            looking.page().keyboard().press("Delete");

            viewer.viewport.awaitValue("runner", "position", "[-100,0]");
            assertThat(viewer.inspector.field("Greeting")).hasValue("Ready");
            assertThat(viewer.inspector.root().locator("input:read-write:visible"))
                    .hasCount(0);
            for (String control :
                    List.of("Add node", "Undo", "Upload files", "Add from the library", "Add a component")) {
                assertThat(editor.button(control).first()).isAttached();
                assertThat(viewer.button(control)).hasCount(0);
            }
            looking.inspect("viewer");
            viewer.tree.press("More node actions");
            assertThat(looking.page().getByRole(AriaRole.MENUITEM)).hasCount(1);
            looking.page().keyboard().press("Escape");
            viewer.menu("Project settings");
            viewer.awaitTab("pite.toml");
            looking.inspect("viewer-settings");
            viewer.menu("Input map");
            viewer.awaitTab("input.pite.toml");
            assertThat(viewer.root().locator(".input-map-page button:visible")).hasCount(0);
        }
        assertEquals(before, saved(MAIN));
    }
}
