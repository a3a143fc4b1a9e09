package dev.pitelier.assets.check;

import static dev.pitelier.assets.Fixtures.SCENE;
import static dev.pitelier.assets.Fixtures.node;
import static dev.pitelier.assets.Fixtures.path;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.packing.PackBuilder;
import dev.pitelier.assets.project.MemoryFiles;
import dev.pitelier.assets.project.StagedFiles;
import dev.pitelier.assets.sources.SourceCache;
import dev.pitelier.engine.pack.Pack;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckerTest {
    private static List<String> check(MemoryFiles files) {
        return Fixtures.findings(Fixtures.registered(files));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            scenes/main.ptscn | type = "Sprite2D"        | type = "Sprit2D"             | error scenes/main.ptscn:11:8: there is no node type "Sprit2D". Did you mean "Sprite2D"?
            scenes/gem.ptscn  | parent = "main"          | parent = "mian"              | error scenes/gem.ptscn:13:10: no node has the id "mian". Did you mean "main"?
            scenes/gem.ptscn  | root = "main"            | root = "x"                   | error scenes/gem.ptscn:2:8: no node has the id "x"
            scenes/gem.ptscn  | art/gem                  | art/Gem                      | error scenes/gem.ptscn:14:17: this says res://art/Gem.png, but the file is named res://art/gem.png
            scenes/gem.ptscn  | art/gem                  | art/gam                      | error scenes/gem.ptscn:14:17: there is no file res://art/gam.png. Did you mean "res://art/gem.png"?
            scenes/gem.ptscn  | art/gem                  | ../gem                       | error scenes/gem.ptscn:14:17: the path "../gem.png" leaves the project
            scenes/gem.ptscn  | res://art/gem.png        | uid://0123                   | error scenes/gem.ptscn:14:17: no file has the UID uid://0123
            scenes/gem.ptscn  | art/gem.png              | sounds/jump.wav              | error scenes/gem.ptscn:14:17: res://sounds/jump.wav is no image
            scenes/gem.ptscn  | props.texture            | props.frame = 'a';props.texture | error scenes/gem.ptscn:14:15: frame is set, but there is no atlas
            scenes/gem.ptscn  | texture = "res://art/gem.png" | atlas = "res://art/tiles.ptatlas";props.frame = "gras" | error scenes/gem.ptscn:15:15: res://art/tiles.ptatlas has no frame "gras"
            scenes/gem.ptscn  | props.texture            | props.postion = 1;props.texture | warning scenes/gem.ptscn:14:7: Sprite2D has no property "postion". Did you mean "position"?
            scenes/gem.ptscn  | format_version = 1       | format_version = 2           | error scenes/gem.ptscn:1:18: this file has format_version 2
            scenes/main.ptscn | "pic.texture"            | "pik.texture"                | error scenes/main.ptscn:29:1: res://scenes/gem.ptscn has no node with the id "pik"
            scenes/main.ptscn | "pic.texture"            | "pic.position"               | error scenes/main.ptscn:29:18: position cannot be
            scenes/main.ptscn | "gem.ptscn"              | "main.ptscn"                 | error scenes/main.ptscn:25:9: scenes instance each other in a cycle: scenes/main.ptscn -> scenes/main.ptscn
            scenes/main.ptscn | class = "Hero"           | class = "Heor"               | error scenes/main.ptscn:15:52: res://scripts/hero.py has no class Heor
            scenes/main.ptscn | scripts/hero             | scripts/gone                 | warning scenes/main.ptscn:15:19: there is no file res://scripts/gone.py
            scripts/hero.py   | delta):                  | delta)                       | error scripts/hero.py:9:
            scripts/hero.py   | "jump"                   | "jmup"                       | warning scripts/hero.py:10:32: there is no action "jmup". Did you mean "jump"?
            scripts/hero.py   | jump.wav                 | jump.ogg                     | error scripts/hero.py:11:23: there is no file res://sounds/jump.ogg
            scripts/hero.py   | pite.action.pressed("jump") | self.get_node("../Mpa")   | error scripts/hero.py:10:26: in scenes/main.ptscn, "Main" has no child named "Mpa"
            scripts/hero.py   | pite.action.pressed("jump") | self.get_node("/gem_pik") | error scripts/hero.py:10:26: no scene has a node with the id "gem_pik". Did you mean "gem_pic"?
            scripts/hero.py   | action.pressed           | pressed                      | error scripts/hero.py:10:12: pite.pressed(...) is an older spelling
            scripts/tuning.py | SPEED = 1                | import numpy                 | error scripts/tuning.py:1:8:
            maps/level.ptmap  | "grass"                  | "moss"                       | error maps/level.ptmap:7:12: res://art/tiles.ptatlas has no frame "moss"
            art/tiles.ptatlas | x = 16                   | x = 17                       | error art/tiles.ptatlas:11:1: the frame "rock" reaches outside the sheet
            input.pite.toml   | Space                    | Spcae                        | warning input.pite.toml:4:9: there is no key named "Spcae"
            pite.toml         | name = "Test"            | window_width = 0             | error pite.toml:2:16: window_width is out of range
            pite.toml         | name                     | nmae                         | warning pite.toml:2:1: unknown key "nmae"
            pite.toml         | art/hero                 | art/none                     | warning pite.toml:3:8: there is no file res://art/none.png
            """)
    void eachMistakeIsNamedAtItsPlace(String file, String good, String bad, String finding) {
        MemoryFiles files = Fixtures.game();
        assertThat(check(files.put(file, files.text(path(file)).replace(good, bad.replace(';', '\n')))))
                .anySatisfy(line -> assertThat(line).startsWith(finding));
    }

    @Test
    void filesAsPeopleSaveThemReadAsTheCleanOnesDo() {
        MemoryFiles clean = Fixtures.game();
        Pack expected = PackBuilder.release(clean);
        List<Function<String, byte[]>> savers = List.of(
                text -> ("\uFEFF" + text).getBytes(UTF_8),
                text -> text.replace("\n", "\r\n").getBytes(UTF_8),
                text -> ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE));
        for (Function<String, byte[]> saver : savers) {
            StagedFiles files = Fixtures.registered(clean);
            files.list().stream()
                    .filter(file -> file.kind().isText() || file.extension().equals("toml"))
                    .forEach(file -> files.write(file, saver.apply(files.text(file))));
            assertThat(Fixtures.findings(files)).isEmpty();
            assertThat(PackBuilder.release(files)).isEqualTo(expected);
        }
    }

    @Test
    void instancesThatMultiplyPastTheNodeLimitAreRefused() {
        MemoryFiles files = Fixtures.empty().put("s0.ptscn", SCENE);
        for (int level = 1; level < 9; level++) {
            int inner = level - 1;
            files.put(
                    "s" + level + ".ptscn",
                    SCENE
                            + IntStream.range(0, 30)
                                    .mapToObj(i -> "[[instance]]\nscene = \"s" + inner + ".ptscn\"\nprefix = \"p" + i
                                            + "_\"\n")
                                    .collect(Collectors.joining()));
        }
        assertThat(check(files)).isNotEmpty().allMatch(line -> line.contains("limit of 200,000 nodes"));
    }

    @Test
    void exportedFieldsAreReadFromTheTreeAndInherited() {
        MemoryFiles files = Fixtures.empty()
                .put(
                        "base.py",
                        "from pite import Node2D, Vec2, export\n\nclass Mover(Node2D):\n    speed: float = export(200, min=0)\n    aim = export(Vec2(0, -1))\n")
                .put(
                        "bat.py",
                        "import pite\nfrom base import Mover\n\nclass Bat(Mover):\n    mood = pite.export('calm', choices=('calm', 'wild'))\n    tint: pite.Color = pite.export((255, 0, 0))\n")
                .put(
                        "scenes/main.ptscn",
                        SCENE
                                + node(
                                        "bat",
                                        "Node2D",
                                        "script.path = 'res://bat.py'\nprops = { speed = 5, aim = 'up' }"));
        assertThat(new SourceCache().read(files).exports(path("bat.py"), "").values())
                .extracting(field -> field.name() + " " + field.type() + " "
                        + field.defaultValue().toToml() + " " + field.min() + " " + field.choices())
                .containsExactly(
                        "speed NUMBER 200.0 0.0 []",
                        "aim VEC2 [0.0, -1.0] null []",
                        "mood TEXT \"calm\" null [calm, wild]",
                        "tint COLOR \"#ff0000ff\" null []");
        assertThat(check(files)).singleElement().asString().contains("aim cannot be text");
    }

    @Test
    void whatDiffersFromPiteIsWarnedOf() {
        String script = "script.path = 'res://a.py'";
        assertThat(
                        check(
                                Fixtures.empty()
                                        .put("pite.toml", "")
                                        .put(
                                                "scenes/main.ptscn",
                                                SCENE + node("a", "Node2D", script) + node("b", "Node2D", script))
                                        .put(
                                                "a.py",
                                                "import pite\nn = 0\nclass A(pite.Node2D):\n    def _ready(self):\n        global n\n        n += 1\n        self.active = False\n")))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("warning a.py:5:9: this script is on 2 nodes"),
                        second -> assertThat(second).startsWith("warning a.py:7:9: active is a property"));
    }

    @Test
    void unusedAssetsAndAStaleManifestAreWarnedOf() {
        StagedFiles files = Fixtures.registered(Fixtures.game());
        files.write(path("art/spare.png"), Fixtures.png(1, 1, 1));
        files.writeText(
                path("scenes/main.ptscn"),
                SCENE + node("a", "Sprite2D", "props = { atlas = 'res://art/tiles.ptatlas', frame = 'rock' }"));
        files.delete(path("maps/level.ptmap"));
        assertThat(String.join("\n", Fixtures.findings(files)))
                .contains(
                        "art/spare.png: nothing uses this image",
                        "nothing uses the animation \"flow\"",
                        "stale (gone: maps/level.ptmap; new: art/spare.png)");
    }
}
