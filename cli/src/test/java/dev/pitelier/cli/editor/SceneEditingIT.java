package dev.pitelier.cli.editor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.MouseButton;
import org.junit.jupiter.api.Test;

/** The tree, the viewport and the inspector. */
class SceneEditingIT extends EditorScenario {
    @Test
    void aDragMovesANodeAndIsOneStepToUndo() {
        String before = saved(MAIN);
        editor.viewport.drag(-60, 0, -20, 30);
        awaitSaved(MAIN, "position = [-20.0, 30.0]  # Not far.");
        assertThat(editor.inspector.field("Position y")).hasValue("30");
        visit.inspect("editor-scene");
        page.keyboard().press("Control+z");
        editor.viewport.awaitValue("goal", "position", "[-60,0]");
        assertEquals(before, saved(MAIN));
    }

    @Test
    void aBoxSelectsSeveralNodesWhichAreNudgedAndEditedTogether() {
        editor.viewport.drag(-130, -30, -30, 30);
        editor.inspector.shows("2 nodes");
        page.keyboard().press("Shift+ArrowDown");
        awaitSaved(MAIN, "[-100.0, 10.0]");
        editor.inspector.set("Position x", "5");
        editor.viewport.awaitValue("runner", "position", "[5,10]");
        editor.viewport.awaitValue("goal", "position", "[5,10]");
    }

    @Test
    void handlesScaleAndRotateASpriteAndResizeAShape() {
        editor.select("goal");
        editor.viewport.drag(-52, 8, -44, 16);
        awaitSaved(MAIN, "scale = [2.0, 2.0]");
        double zoom = editor.viewport.at(1, 0).x - editor.viewport.at(0, 0).x;
        editor.viewport.drag(-60, -16 - 22 / zoom, 40, 0);
        assertThat(editor.inspector.field("Rotation")).hasValue("90");

        editor.files.open("scenes/trap.ptscn");
        editor.viewport.awaitScene("scenes/trap.ptscn");
        editor.select("shape");
        editor.viewport.drag(16, 16, 20, 10);
        awaitSaved("scenes/trap.ptscn", "size = [40.0, 20.0]");
    }

    @Test
    void aValueThatDoesNotFitIsRefusedAtItsField() {
        editor.select("goal");
        editor.inspector.set("Position x", "far");
        editor.inspector.shows("“far” is not a number");
        assertThat(editor.inspector.field("Position x")).hasValue("-60");
        editor.inspector.set("Texture", "../../etc/passwd");
        assertThat(editor.inspector.field("Texture")).hasValue("assets/star.png");
        assertEquals(new String(Fixture.files().get(MAIN), UTF_8).replace("\r\n", "\n"), saved(MAIN));
    }

    @Test
    void theInspectorShowsWhatABaseInAnotherScriptExports() {
        editor.select("runner");
        write("scripts/base.py", "import pite\nclass Runner(pite.Sprite2D):\n    stamina = pite.export(7)\n");
        write(
                "scripts/runner.py",
                "import base\n" + saved("scripts/runner.py").replace("pite.Sprite2D", "base.Runner"));
        assertThat(editor.inspector.field("Stamina")).hasValue("7");
        editor.inspector.set("Stamina", "9");
        awaitSaved(MAIN, "stamina = 9");
    }

    @Test
    void numbersScrubAndOverridesRevert() {
        editor.select("first_trap");
        BoundingBox field = editor.inspector.field("Position x").boundingBox();
        page.mouse().move(field.x + 5, field.y + 5);
        page.mouse().down();
        page.mouse().move(field.x + 25, field.y + 5);
        editor.viewport.awaitValue("first_trap", "position", "[80,40]");
        page.mouse().up();
        awaitSaved(MAIN, "\"trap.position\" = [80.0, 40.0]");
        editor.inspector.role(AriaRole.GROUP, "Collision layer").getByText("3").click();
        awaitSaved(MAIN, "\"trap.collision_layer\" = 5");
        visit.inspect("inspector-instance");
        editor.inspector.press("Revert Position");
        awaitGone(MAIN, "trap.position");
    }

    @Test
    void collisionLayersTakeTheirNamesFromTheSettings() {
        editor.select("first_trap");
        editor.command("Project settings");
        editor.set("Layer names", "walls, hero, <b>bats</b>, shots, hexes, pickups");
        awaitSaved("pite.toml", "layer_names");
        editor.showTab("main.ptscn");
        Area layers = new Area(editor.inspector.role(AriaRole.GROUP, "Collision layer"));
        assertThat(layers.button("walls")).hasAttribute("aria-pressed", "true");
        layers.press("<b>bats</b>");
        awaitSaved(MAIN, "\"trap.collision_layer\" = 5");
        visit.inspect("inspector-layers");
    }

    @Test
    void exportedFieldsGroupsComponentsAndCustomPropertiesHaveTheirPlaces() {
        editor.select("runner");
        editor.inspector.set("Greeting", "Hello");
        awaitSaved(MAIN, "greeting = \"Hello\"");
        editor.inspector.set("Groups", "heroes, runners");
        awaitSaved(MAIN, "groups = [\"heroes\", \"runners\"]");
        editor.inspector.press("Add a property");
        editor.dialog("Add a property").pick("New");
        editor.dialog("New property").set("Name", "lives");
        editor.dialog("New property").finish("Create");
        editor.inspector.set("Lives", "3");
        awaitSaved(MAIN, "lives = 3");
        editor.inspector.press("Add a component");
        editor.dialog("Add a component").pick("New script");
        editor.dialog("New script").finish("Create");
        awaitSaved(MAIN, "class = \"Behaviour\"");
        awaitSaved("scripts/behaviour.py", "pite.Component");

        editor.showTab("main.ptscn");
        editor.select("goal");
        editor.inspector.press("Add a component");
        assertThat(editor.dialog("Add a component").root().getByRole(AriaRole.OPTION))
                .containsText(new String[] {"New script", "behaviour.py"});
        assertThat(editor.dialog("Add a component").root()).not().containsText("runner.py");
        editor.dialog("Add a component").pick("res://scripts/behaviour.py");
        editor.inspector.shows("Behaviour");
    }

    @Test
    void nodesAreCopiedAcrossScenesReparentedAndSavedAsAScene() {
        editor.select("goal");
        page.keyboard().press("Control+c");
        editor.files.open("scenes/trap.ptscn");
        editor.select("trap");
        page.keyboard().press("Control+v");
        awaitSaved("scenes/trap.ptscn", "star.png");

        editor.showTab("main.ptscn");
        editor.tree.row("goal").dragTo(editor.tree.row("runner"));
        awaitSaved(MAIN, "position = [40.0, 0.0]");
        editor.tree.act("runner", "Save branch as scene");
        editor.dialog("Save branch as scene").finish("Create");
        awaitSaved("scenes/runner.ptscn", "name = \"Goal\"");
        awaitSaved(MAIN, "scene = \"res://scenes/runner.ptscn\"");
    }

    @Test
    void theTreeFiltersHidesAndLocks() {
        editor.tree.field("Filter nodes").fill("goa");
        assertThat(editor.tree.row("runner")).hasCount(0);
        editor.tree.field("Filter nodes").fill("");
        editor.tree.row("runner").hover();
        editor.tree.row("runner").getByTitle("Hide").click();
        awaitSaved(MAIN, "visible = false");
        editor.select("goal");
        page.keyboard().press("l");
        assertThat(editor.tree.row("goal").getByTitle("Unlock")).isVisible();
        editor.viewport.click(-60, 0);
        editor.inspector.shows("Select a node");
        editor.tree.row("goal").getByTitle("Unlock").click();
    }

    @Test
    void whatThisVersionDoesNotKnowIsShownAndKeptAndMarkupStaysText() {
        String markup = "<img src=x onerror=console.error(1)>";
        write(MAIN, saved(MAIN).replace("[[instance]]", """
                [[node]]
                id = "odd"
                type = "Hologram3D"
                name = "%s"
                parent = "main"
                props = { shimmer = 0.5 }

                [[instance]]""".formatted(markup)));
        editor.select("odd");
        editor.tree.shows(markup);
        editor.inspector.shows("knows no node type Hologram3D");
        editor.inspector.shows("shimmer = 0.5");
        editor.inspector.set("Node name", markup + "!");
        awaitSaved(MAIN, "!\"\nparent = \"main\"\nprops = { shimmer = 0.5 }");
        editor.showTab("Problems");
        editor.panels.shows("Hologram3D");
        visit.inspect("unknown-node");
        assertThat(page.locator("img[src='x']")).hasCount(0);
    }

    @Test
    void aSceneThatDoesNotParseOpensAsTextAtTheError() {
        write("scenes/broken.ptscn", "format_version = 1\nroot = \"a\"\n\n[[node]]\nid = oops\n");
        editor.files.open("scenes/broken.ptscn");
        assertThat(editor.code.activeLine()).hasText("id = oops");
    }

    @Test
    void tilesAreFilledErasedLayeredAndMadeSolid() {
        write(
                "assets/star.ptatlas",
                "format_version = 1\ntexture = \"star.png\"\nsize = [16, 16]\n[frames.star]\nx = 0\ny = 0\nw = 16\nh = 16\n");
        editor.addNode("main", "TileMap2D", "Sky");
        editor.tiles.press("New tile map");
        editor.dialog("Choose the tiles").pick("star");
        editor.dialog("New tile map").finish("Create");
        editor.viewport.awaitValue("sky", "tilemap", "\"res://maps/sky.ptmap\"");
        editor.viewport.drag(8, -40, 40, -40);
        awaitSaved("maps/sky.ptmap", "[1, -3, \"star\"]");
        editor.tiles.press("Fill");
        editor.viewport
                .surface()
                .click(new Locator.ClickOptions()
                        .setPosition(editor.viewport.at(8, -40))
                        .setButton(MouseButton.RIGHT));
        awaitGone("maps/sky.ptmap", ", \"star\"]");
        editor.tiles.root().getByText("star is solid").click();
        awaitSaved("maps/sky.ptmap", "solid_frames = []");
        editor.tiles.press("More layer actions");
        editor.choose("Collision layer and mask");
        Area mask = new Area(editor.dialog("Collisions of Ground").role(AriaRole.GROUP, "Collision mask"));
        mask.press("2");
        mask.press("3");
        awaitSaved("maps/sky.ptmap", "collision_mask = 7");
        page.keyboard().press("Escape");
        editor.tiles.press("Add layer");
        editor.dialog("Add layer").set("Name", "Ground");
        editor.dialog("Add layer").press("Create");
        editor.dialog("Add layer").shows("already a layer called Ground");
        editor.dialog("Add layer").set("Name", "Layer 2");
        editor.dialog("Add layer").finish("Create");
        awaitSaved("maps/sky.ptmap", "name = \"Layer 2\"");
        editor.tiles.press("Select nodes");
    }

    @Test
    void aLockOutlivesThePage() {
        Locator lock = editor.tree.row("goal").locator(".on[data-action=lock]");
        editor.select("goal");
        page.keyboard().press("l");
        assertThat(lock).isVisible();

        page.reload();

        lock.click();
        assertThat(lock).hasCount(0);
    }

    @Test
    void aShadersValuesAreEditedInTheInspectorAndReachThePicture() {
        write("flash.glsl", """
                uniform float amount = 0.25;
                uniform vec3 flash = vec3(1.0, 0.0, 0.0);

                vec4 fragment() {
                  vec4 color = texel(UV);
                  return vec4(mix(color.rgb, flash, amount), color.a);
                }
                """);
        editor.select("goal");
        editor.inspector.set("Shader", "res://flash.glsl");
        assertThat(editor.inspector.field("Amount")).hasValue("0.25");

        editor.inspector.set("Amount", "1");

        awaitSaved(MAIN, "uniform_amount = 1.0");
        editor.inspector.field("Amount").scrollIntoViewIfNeeded();
        page.waitForCondition(() -> editor.viewport.colourAt(-60, 0) == 0xff0000);
        visit.inspect("shader");
    }
}
