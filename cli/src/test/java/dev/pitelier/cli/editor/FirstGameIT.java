package dev.pitelier.cli.editor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import dev.pitelier.cli.ide.TestServer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Follows {@code docs/first-game.md}, with the scripts that it prints, from an empty project to a link. */
class FirstGameIT {
    private static final List<String> LISTINGS = Pattern.compile("```python\n(.*?)```", Pattern.DOTALL)
            .matcher(Visit.read(Path.of(System.getProperty("pitelier.root"), "docs/first-game.md"))
                    .replace("\r\n", "\n"))
            .results()
            .map(listing -> listing.group(1))
            .toList();

    private Visit visit;
    private Editor editor;

    @Test
    void aGameIsMadeFromNothingWithoutATerminal() {
        TestServer server = TestServer.shared();
        try (Visit opened = new Visit(server.url(""))) {
            visit = opened;
            server.signIn(visit.page(), "beginner");
            editor = new Dashboard(visit.page()).create("Coin run", "Empty project");
            pickArt();
            paintLevel();
            addFox();
            nameKeys();
            writeFoxScript();
            makeCoin();
            followTheTraceback();
            mendWhileItRuns();
            renameFolder();

            visit.page().navigate(editor.share());
            assertThat(visit.page().locator("body")).hasAttribute("data-state", "running");
        }
    }

    private void pickArt() {
        editor.files.press("Add from the library");
        Dialog library = editor.dialog("Add from the library");
        List.of("meadow", "fox", "coin", "pickup").forEach(library::card);
        visit.inspect("library");
        library.finish("Add to project");
    }

    private void paintLevel() {
        editor.addNode("root", "camera", "Camera");
        editor.inspector.set("Zoom", "4");
        editor.viewport.awaitValue("camera", "zoom", "4");

        editor.addNode("root", "TileMap2D", "Level");
        editor.tiles.press("New tile map");
        editor.dialog("Choose the tiles").pick("meadow");
        editor.dialog("New tile map").finish("Create");
        editor.tiles.press("grass");
        editor.viewport.awaitValue("level", "tilemap", "\"res://maps/level.ptmap\"");
        editor.viewport.drag(-150, 24, 150, 24);
        editor.tiles.press("dirt");
        editor.tiles.press("Rectangle");
        editor.viewport.drag(-150, 40, 150, 72);
        // Walls, since a slow machine may hold a key for long.
        editor.viewport.drag(-150, -20, -150, 8);
        editor.viewport.drag(150, -20, 150, 8);
        visit.inspect("painting");
    }

    private void addFox() {
        editor.addNode("root", "CharacterBody2D", "Fox");
        dress("fox");
        editor.inspector.set("Size x", "12");
        editor.viewport.awaitValue("shape", "size", "[12,16]");
        editor.addNode("root", "Label", "Score");
        editor.inspector.set("Text", "Coins: 0");
        editor.inspector.set("Font size", "10");
        editor.inspector.set("Position y", "-70");
    }

    private void dress(String id) {
        editor.files.find("assets/" + id + ".ptatlas").dragTo(editor.tree.row(id));
        editor.inspector.shows("AnimatedSprite2D");
        editor.select(id);
        editor.inspector.press("Add shape");
        editor.viewport.awaitValue("shape", "size", "[16,16]");
    }

    private void nameKeys() {
        editor.menu("Input map");
        Map.of("left", "ArrowLeft", "right", "ArrowRight", "jump", "Space").forEach((action, key) -> {
            editor.press("Add action");
            editor.dialog("Add action").field("Name").fill(action);
            editor.dialog("Add action").field("Name").press("Enter");
            assertThat(editor.dialog("Add a key to " + action).button("Press a key"))
                    .isFocused();
            visit.page().keyboard().press(key);
            assertThat(editor.button("Remove " + key + " from " + action)).isVisible();
        });
        visit.inspect("input-map");
    }

    private void writeFoxScript() {
        editor.select("fox");
        editor.inspector.press("Attach a script");
        editor.dialog("Attach a script").pick("New script");
        editor.dialog("New script").finish("Create");
        editor.code.shows("class Fox(pite.CharacterBody2D)");
        editor.code.replaceAll(LISTINGS.getFirst());
        editor.code.select("move_and_slide");
        editor.code.complete("move_and", "move_and_slide");
    }

    private void makeCoin() {
        editor.files.press("New file");
        editor.choose("New scene");
        Dialog scene = editor.dialog("New scene");
        assertThat(scene.field("Path")).isFocused();
        visit.page().keyboard().type("coin");
        scene.select("Root node", "Area2D");
        scene.finish("Create");
        editor.viewport.awaitScene("scenes/coin.ptscn");
        dress("coin");
        editor.select("coin");
        editor.inspector.press("body_entered(body)");
        editor.dialog("New script").finish("Create");
        editor.code.shows("self.body_entered.connect(self._on_body_entered)");
        assertThat(editor.code.activeLine()).hasText("pass");
        visit.page().keyboard().press("Shift+Home");
        editor.code.paste(LISTINGS.get(1).split("\n", 2)[1].strip());

        editor.showTab("main.ptscn");
        editor.viewport.awaitScene("scenes/main.ptscn");
        for (int x : List.of(30, -30)) {
            editor.viewport.drop(editor.files.find("scenes/coin.ptscn"), x, 8);
            editor.awaitSelected(x == 30 ? "coin_coin" : "coin2_coin");
        }
    }

    private void followTheTraceback() {
        editor.play();
        editor.hold("ArrowRight", () -> editor.console.shows("TypeError"));
        visit.inspect("traceback");
        editor.console
                .root()
                .getByText(Pattern.compile("^scripts/fox.py:\\d+"))
                .first()
                .click();
        editor.awaitTab("fox.py");
        assertThat(editor.code.activeLine()).containsText("/score");
    }

    private void mendWhileItRuns() {
        editor.code.replace("\"Coins: \" + self.coins", "f\"Coins: {self.coins}\"");
        visit.page().keyboard().press("Control+s");
        editor.console.shows("took your changes");
        editor.control("Resume");
        gatherUntil("Coins: 2");
        visit.inspect("running-game");
        editor.control("Stop");
    }

    private void gatherUntil(String score) {
        editor.showTab("Running game");
        editor.panels.role(AriaRole.TREEITEM, "Score").click();
        editor.hold("ArrowLeft", () -> editor.panels.shows(score));
    }

    private void renameFolder() {
        editor.files.act("assets", "Rename file");
        editor.files.name("art");
        editor.showTab("coin.py");
        editor.code.shows("res://art/pickup.wav");
        editor.play();
        gatherUntil("Coins: 1");
    }
}
