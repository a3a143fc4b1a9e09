package dev.pitelier.cli.editor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.KeyboardModifier;
import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.templates.Templates;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** The main action of each panel and page around the scene. */
class PanelsIT extends EditorScenario {
    private void dropOn(Locator target, String name, byte[] content) {
        dropOn(target, Map.of(name, content));
    }

    private void dropOn(Locator target, Map<String, byte[]> files) {
        Map<String, String> encoded = new TreeMap<>();
        files.forEach((name, content) -> encoded.put(name, Base64.getEncoder().encodeToString(content)));
        JSHandle data = page.evaluateHandle("""
                files => {
                    const data = new DataTransfer();
                    for (const [name, content] of Object.entries(files))
                        data.items.add(new File([Uint8Array.from(atob(content), byte => byte.charCodeAt(0))], name));
                    return data;
                }""", encoded);
        BoundingBox box = target.boundingBox();
        target.dispatchEvent(
                "drop",
                Map.of("dataTransfer", data, "clientX", box.x + box.width / 2, "clientY", box.y + box.height / 2));
    }

    @Test
    void theProjectsTestsRunAndAFailedOneCanBeWatched() {
        editor.command("Run the tests");
        editor.panels.shows("There are no tests yet");
        editor.files.press("New file");
        editor.choose("New script");
        editor.dialog("New script").set("Path", "tests/test_game.py");
        editor.dialog("New script").finish("Create");
        editor.code.shows("def test_the_game_starts");
        write("tests/test_more.py", "def test_luck(game):\n    game.wait(0.2)\n    assert False, '<b>No luck</b>'\n");
        editor.panels.press("Run the tests");
        editor.panels.shows("1 of 2 passed");
        editor.panels.shows("<b>No luck</b>");
        visit.inspect("tests");
        editor.panels.press("Watch");
        assertThat(page.locator("pitelier-showing canvas")).isVisible();
        page.keyboard().press("Escape");
    }

    @Test
    void movingAndDeletingFilesCanBeUndone() {
        editor.files.find("assets/star.png").dragTo(editor.files.row("scenes"));
        awaitSaved(MAIN, "res://scenes/star.png");
        editor.files.act("scenes/star.png", "Delete files");
        await(() -> !exists("scenes/star.png"), () -> "Not deleted");
        editor.press("Undo");
        await(() -> exists("scenes/star.png"), () -> "Not restored");
        editor.press("Undo");
        awaitSaved(MAIN, "res://assets/star.png");
    }

    @Test
    void aPictureDroppedFromTheDesktopBecomesASpriteAndCanBeSlicedAndAnimated() {
        dropOn(editor.viewport.surface(), "gem.png", Templates.starterLibrary().get("sprites/gem.png"));
        awaitSaved(MAIN, "texture = \"res://assets/gem.png\"");
        editor.files.open("assets/gem.png");
        editor.shows("64 × 16 pixels");
        visit.inspect("image");
        editor.press("Slice into frames");
        editor.dialog("Slice gem.png").shows("Frames: 4");
        visit.inspect("slicing");
        editor.dialog("Slice gem.png").finish("Slice");
        editor.press("gem_1");
        editor.button("gem_3").click(new Locator.ClickOptions().setModifiers(List.of(KeyboardModifier.SHIFT)));
        editor.press("New animation");
        editor.dialog("New animation").finish("Create");
        editor.set("Fps", "6");
        awaitSaved("assets/gem.ptatlas", "fps = 6.0");
        assertEquals(
                List.of("gem_1", "gem_2", "gem_3"),
                AtlasFile.parse(ResPath.of("gem.ptatlas"), saved("assets/gem.ptatlas"))
                        .animations()
                        .get("idle")
                        .frames());
        visit.inspect("atlas");
    }

    @Test
    void aSoundIsUploadedAndPreviewed() {
        dropOn(editor.files.row("assets"), "win.wav", Templates.starterLibrary().get("sounds/win.wav"));
        editor.files.open("assets/win.wav");
        page.waitForFunction("document.querySelector('audio')?.duration > 0");
        visit.inspect("sound");
    }

    @Test
    void aTiledMapIsImportedWhenDropped() {
        dropOn(editor.files.row("assets"), "cave.tmx", """
                <map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
                 <tileset firstgid="1" name="stars" tilewidth="16" tileheight="16" tilecount="1" columns="1">
                  <image source="star.png" width="16" height="16"/>
                 </tileset>
                 <layer id="1" name="Floor" width="2" height="1"><data encoding="csv">1,1</data></layer>
                </map>""".getBytes(UTF_8));
        editor.awaitTab("cave.ptscn");
        editor.tree.shows("Floor");
    }

    @Test
    void anAsepriteSheetDroppedWithItsPictureBecomesAnAnimatedScene() {
        byte[] sheet = """
                {"frames": [
                  {"filename": "jewel 0.aseprite", "frame": {"x": 0, "y": 0, "w": 16, "h": 16}, "duration": 125},
                  {"filename": "jewel 1.aseprite", "frame": {"x": 16, "y": 0, "w": 16, "h": 16}, "duration": 125}],
                 "meta": {"app": "https://www.aseprite.org/", "image": "jewel.png", "size": {"w": 64, "h": 16},
                  "frameTags": [{"name": "glint", "from": 0, "to": 1, "direction": "forward"}]}}""".getBytes(UTF_8);
        dropOn(
                editor.viewport.surface(),
                Map.of(
                        "jewel.json",
                        sheet,
                        "jewel.png",
                        Templates.starterLibrary().get("sprites/gem.png")));
        editor.viewport.awaitScene("scenes/jewel.ptscn");
        awaitSaved("scenes/jewel.ptscn", "AnimatedSprite2D");
        awaitSaved("assets/jewel.ptatlas", "[animations.glint]\nframes = [\"jewel_0\", \"jewel_1\"]\nfps = 8.0");
        assertEquals(-1, saved(MAIN).indexOf("jewel"), "Its picture is not meant as a sprite");
    }

    @Test
    void searchAndProblemsLeadToTheirLines() {
        page.keyboard().press("Control+Shift+f");
        editor.panels.field("Search in the project").fill("brisk");
        editor.panels.shows("1 found");
        editor.panels.root().getByText("scripts/tuning.py:2").click();
        assertThat(editor.code.activeLine()).containsText("BRISK_PACE");
        visit.inspect("search");

        write("scripts/slip.py", "x = 1\nif x\n    pass\n");
        editor.showTab("Problems");
        editor.panels.root().getByText("scripts/slip.py:2").first().click();
        assertThat(editor.code.activeLine()).hasText("if x");
        visit.inspect("problems");
    }

    @Test
    void aScriptOpensTwiceInASplitView() {
        editor.files.open("scripts/tuning.py");
        editor.awaitTab("tuning.py");
        editor.press("Open as text at the side");
        assertThat(page.locator(".cm-editor:visible")).hasCount(2);
        editor.code.replace("240.0", "999.0");
        assertThat(page.locator(".cm-editor:visible").last()).containsText("999.0");
        editor.tab("tuning.py").last().press("Delete");
        assertThat(page.locator(".cm-editor:visible")).hasCount(1);
    }

    @Test
    void settingsAreEditedInPlace() {
        editor.command("Project settings");
        editor.set("Window width", "0");
        editor.shows("It must be at least 1");
        editor.set("Window width", "400");
        awaitSaved("pite.toml", "name = \"Errand\"\nwindow_width = 400\n");
        visit.inspect("settings");
    }

    @Test
    void oneKeyOpensTheReferenceAtTheSelectedType() {
        editor.select("goal");
        page.keyboard().press("F1");
        Area manual = new Area(page.locator("pitelier-manual"));
        assertThat(manual.role(AriaRole.HEADING, "Sprite2D")).isInViewport();
        visit.inspect("manual");
        manual.field("Search the manual").fill("fifteen minutes");
        manual.shows("Make a first game");
        editor.tab("Manual").press("Delete");
    }

    @Test
    void theGamePausesStepsAndTakesSceneEditsAtOnce() {
        page.keyboard().press("F5");
        editor.awaitPlaying();
        editor.control("Pause");
        int frame = Integer.parseInt(editor.game().getAttribute("data-frame"));
        editor.control("Step one frame");
        assertThat(editor.game()).hasAttribute("data-frame", String.valueOf(frame + 1));
        editor.control("Resume");
        editor.select("goal");
        editor.inspector.set("Position x", "-80");
        editor.showTab("Console");
        editor.console.shows("took your changes");
        editor.hold("ArrowRight", () -> editor.console.shows("Reached -80"));

        Page tab = page.waitForPopup(() -> editor.press("Play in a tab of its own"));
        assertThat(tab.locator("pitelier-console")).containsText("Ready");
        assertThat(editor.game()).hasAttribute("data-state", "stopped");
        tab.close();
    }

    @Test
    void docksAndTabsAreRemembered() {
        editor.files.open("scripts/runner.py");
        editor.code.shows("class Runner");
        page.locator("pitelier-splitter[name='left']").press("ArrowRight");
        double width = page.locator(".dock-left").boundingBox().width;
        page.reload();
        editor.awaitTab("runner.py");
        assertEquals(width, page.locator(".dock-left").boundingBox().width);
    }

    @Test
    void aFileOrANodeDroppedInAScriptIsSpeltAsPython() {
        write("scripts/drops.py", "");
        editor.files.open("scripts/drops.py");
        editor.awaitTab("drops.py");

        editor.tree.row("goal").dragTo(editor.code.activeLine());
        awaitSaved("scripts/drops.py", "self.get_node(\"/goal\")");
        editor.files.find("assets/star.png").dragTo(editor.code.activeLine());
        awaitSaved("scripts/drops.py", "\"res://assets/star.png\"");
    }

    @Test
    void anEmptyInputMapOffersTheUsualActions() {
        write("input.pite.toml", "[actions]\n");
        editor.menu("Input map");

        editor.press("Add left, right, up, down, jump and fire");

        assertThat(editor.button("Remove PadA from jump")).isVisible();
        awaitSaved("input.pite.toml", "ArrowLeft");
    }

    @Test
    void aNewSoundIsNoProblemAndBecomesAPlayerWhenDroppedOnANode() {
        editor.files.press("Add from the library");
        editor.dialog("Add from the library").card("hurt");
        editor.dialog("Add from the library").finish("Add to project");
        editor.showTab("Problems");
        assertThat(editor.panels.root().locator(".unused-files")).containsText("assets/hurt.wav");
        visit.inspect("unused");

        editor.files.find("assets/hurt.wav").dragTo(editor.tree.row("runner"));

        awaitSaved(MAIN, "sound = \"res://assets/hurt.wav\"");
    }

    @Test
    void aStaleManifestIsMendedWithAClick() {
        write("scripts/pushed.py", "");
        editor.showTab("Problems");

        editor.panels.root().getByText("Click to bring it up to date.").click();

        awaitSaved("assets.pite.toml", "scripts/pushed.py");
    }
}
