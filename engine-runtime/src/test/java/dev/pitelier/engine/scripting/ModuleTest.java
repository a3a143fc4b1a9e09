package dev.pitelier.engine.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.engine.pack.PluginData;
import dev.pitelier.engine.pack.ScriptRef;
import dev.pitelier.engine.schema.Hint;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.testing.TestGame;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ModuleTest {
    private final TestGame game = new TestGame();

    @Test
    void aFileIsOneModuleHoweverItIsImportedAndItsOwnFolderComesFirst() {
        game.module("res://scripts/shared.py", "print('once')\nWHO = 'scripts'")
                .module("res://ui/shared.py", "WHO = 'ui'")
                .module("res://ui/menu.py", "from shared import WHO")
                .module("res://vendor/dice/__init__.py", "from .faces import SIDES")
                .module("res://vendor/dice/faces.py", "SIDES = 6");
        game.root().script("""
                import shared, scripts.shared, ui.menu, dice
                from . import shared as sibling
                class Main(pite.Node2D):
                    def _ready(self):
                        print(shared is scripts.shared is sibling, shared.WHO, ui.menu.WHO, dice.SIDES)
                """);

        assertThat(game.console()).containsExactly("once", "True scripts ui 6");
    }

    @Test
    void pluginsBringSingletonsAndNodeTypes() {
        String file = "res://plugins/doors/__init__.py";
        game.module(file, """
                import pite
                class Runtime:
                    def on_ready(self): print("runtime")
                    def on_scene_loaded(self, path): print("loaded", path)
                class Bell(pite.Node):
                    rings = 0
                    def _ready(self): print("bell")
                    def _process(self, delta): print("bell after", pite.get_node("/gate").width)
                class Door(pite.Node2D):
                    def open(self): self.opened.emit(self.width)
                    def _process(self, delta): self.width += 1
                """);
        var width = new PluginData.PropertyData(
                "width", PropertyType.INT, new Value.Int(1), "", Hint.NONE, List.of(), false);
        var door = new PluginData.TypeData(
                "Door", "Node2D", "", new ScriptRef(file, "Door"), List.of(width), Map.of("opened", List.of("int")));
        game.assets(pack -> pack.plugins(List.of(new PluginData(
                "doors", new ScriptRef(file, "Runtime"), Map.of("Bell", new ScriptRef(file, "Bell")), List.of(door)))));
        game.add("gate", "Door").set("width", 4);
        game.add("back", "Door").script("""
                class Back(pite.Node2D):
                    def _ready(self):
                        print(type(pite.plugin("doors")).__name__, pite.autoload("Bell").rings)
                        self.opened.connect(print)
                        self.open()
                """);

        assertThat(game.step(1).console())
                .containsExactly("runtime", "bell", "Runtime 0", "1", "loaded res://scenes/main.ptscn", "bell after 5");
    }
}
