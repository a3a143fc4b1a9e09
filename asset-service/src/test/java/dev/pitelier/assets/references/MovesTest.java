package dev.pitelier.assets.references;

import static dev.pitelier.assets.Fixtures.path;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.project.ContentHash;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.StagedFiles;
import dev.pitelier.assets.registry.AssetManifest;
import dev.pitelier.assets.registry.Registry;
import dev.pitelier.assets.sources.SourceCache;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MovesTest {
    private final StagedFiles files = new StagedFiles(Fixtures.registered(Fixtures.game()));

    private String uid(String file) {
        return AssetManifest.load(files).entries().stream()
                .filter(entry -> entry.path().equals(path(file)))
                .findFirst()
                .orElseThrow()
                .uid();
    }

    @Test
    void aFolderOfImagesTakesEveryReferenceAlong() {
        String uid = uid("art/hero.png");
        Map<String, String> before = Fixtures.snapshot(files);
        Moves.move(files, path("art"), path("pictures"));
        assertThat(Fixtures.findings(files)).isEmpty();
        assertThat(uid("pictures/hero.png")).isEqualTo(uid);
        for (String file : List.of("pite.toml", "scenes/main.ptscn", "maps/level.ptmap", "scripts/hero.py")) {
            assertThat(files.text(path(file)))
                    .isEqualTo(before.get(file)
                            .replace("res://art/", "res://pictures/")
                            .replace("# res://pictures/", "# res://art/"));
        }
        Moves.move(files, path("pictures"), path("art"));
        assertThat(Fixtures.snapshot(files)).isEqualTo(before);
    }

    @Test
    void aRenameMayChangeOnlyLetterCase() {
        Moves.move(files, path("art/hero.png"), path("art/Hero.png"));
        assertThat(Fixtures.findings(files)).isEmpty();
        assertThatThrownBy(() -> Moves.move(files, path("art/gem.png"), path("art/HERO.png")))
                .hasMessageContaining("same name");
    }

    @Test
    void relativePathsTheDefaultMainSceneAndAnAtlassSheetFollow() {
        Moves.move(files, path("scenes/main.ptscn"), path("start.ptscn"));
        Moves.move(files, path("art/tiles.png"), path("maps/ground.png"));
        assertThat(Fixtures.findings(files)).isEmpty();
        assertThat(files.text(path("start.ptscn"))).contains("scene = \"scenes/gem.ptscn\"", "\"maps/level.ptmap\"");
        assertThat(files.text(path("maps/ground.ptatlas"))).contains("texture = \"ground.png\"");
    }

    @Test
    void literalsKeepTheirQuotesAlsoInAScriptThatDoesNotParse() {
        files.writeText(
                path("a.py"),
                "\uFEFFé = '😀'; x = 'res://art/gem.png'\r\ny = (\"res://art/\"\r\n  'gem.png')\r\nz = 'res://art/gem.png.bak'\r\n");
        files.writeText(path("b.py"), "def (:\n  \"res://art/gem.png\"\n");
        Moves.move(files, path("art/gem.png"), path("art/it's.png"));
        assertThat(files.text(path("a.py")))
                .isEqualTo(
                        "\uFEFFé = '😀'; x = 'res://art/it\\'s.png'\r\ny = (\"res://art/it's.png\")\r\nz = 'res://art/gem.png.bak'\r\n");
        assertThat(files.text(path("b.py"))).contains("\"res://art/it's.png\"");
    }

    @Test
    void importsFollowAScriptAndKeepTheirNames() {
        files.writeText(path("scripts/a.py"), "import math, tuning\nimport tuning as t\n");
        Moves.move(files, path("scripts/tuning.py"), path("lib/feel.py"));
        assertThat(files.text(path("scripts/a.py")))
                .isEqualTo("import math, lib.feel as tuning\nimport lib.feel as t\n");
        assertThat(files.text(path("scripts/hero.py"))).contains("from lib.feel import SPEED");
        Moves.move(files, path("lib/feel.py"), path("scripts/tuning.py"));
        assertThat(files.text(path("scripts/a.py"))).isEqualTo("import math, tuning\nimport tuning as t\n");
        Moves.move(files, path("scripts/hero.py"), path("actors/hero.py"));
        assertThat(Fixtures.findings(files)).isEmpty();
    }

    @Test
    void aRelativeImportStaysWhileItHoldsAndFollowsWhenItWouldBreak() {
        files.writeText(path("ai/brain.py"), "from .plans import PLANS\n");
        files.writeText(path("ai/plans.py"), "PLANS = []\n");
        Moves.move(files, path("ai"), path("mind"));
        assertThat(files.text(path("mind/brain.py"))).isEqualTo("from .plans import PLANS\n");
        Moves.move(files, path("mind/plans.py"), path("lib/goals.py"));
        assertThat(files.text(path("mind/brain.py"))).isEqualTo("from lib.goals import PLANS\n");
    }

    @Test
    void aCopyGetsItsOwnUidAndReferencesFollowTheOriginal() {
        String uid = uid("art/gem.png");
        files.write(path("art/copy.png"), files.read(path("art/gem.png")));
        files.move(path("art/gem.png"), path("loot/gem.png"));
        assertThat(Fixtures.findings(files))
                .anyMatch(line -> line.contains("res://art/gem.png has moved to res://loot/gem.png"));
        assertThat(Reimport.run(files, new SourceCache()).renamed())
                .isEqualTo(Map.of(path("art/gem.png"), path("loot/gem.png")));
        assertThat(uid("loot/gem.png")).isEqualTo(uid).isNotEqualTo(uid("art/copy.png"));
        assertThat(files.text(path("scenes/gem.ptscn"))).contains("res://loot/gem.png");
    }

    @Test
    void aMoveThatCouldBeEitherOfTwoIsReportedAndNothingChanges() {
        files.write(path("art/b.png"), files.read(path("art/gem.png")));
        files.move(path("art/gem.png"), path("art/a.png"));
        Map<String, String> before = Fixtures.snapshot(files);
        assertThat(Reimport.run(files, new SourceCache()).problems())
                .singleElement()
                .asString()
                .contains("art/a.png or art/b.png");
        assertThat(Fixtures.snapshot(files)).isEqualTo(before);
    }

    @Test
    void editingAScriptLeavesTheManifestAloneAndItsMoveIsFoundFromTheCache() {
        String manifest = files.text(ResPath.ASSET_MANIFEST);
        var cache = new SourceCache();
        files.writeText(path("scripts/hero.py"), files.text(path("scripts/hero.py")) + "# edited\n");
        Reimport.run(files, cache);
        assertThat(files.text(ResPath.ASSET_MANIFEST)).isEqualTo(manifest);
        files.move(path("scripts/hero.py"), path("scripts/player.py"));
        files.move(path("scenes/gem.ptscn"), path("scenes/jewel.ptscn"));
        assertThat(Reimport.run(files, cache).renamed()).hasSize(2);
        assertThat(Fixtures.findings(files)).isEmpty();
    }

    @Test
    void pitesOwnManifestGainsUidsInPlace() {
        String entry = "# ours\r\n[[asset]]\r\npath = 'res://art/hero.png'  # keep\r\nhash = \"%s\"\r\nsize = %d\r\n"
                .formatted(ContentHash.hex(files.read(path("art/hero.png"))), files.size(path("art/hero.png")));
        String uid = uid("art/hero.png");
        files.writeText(ResPath.ASSET_MANIFEST, entry);
        Registry.update(files);
        assertThat(files.text(ResPath.ASSET_MANIFEST))
                .contains(entry.replace("keep\r\n", "keep\r\nuid = \"" + uid + "\"\r\n"));
        assertThat(AssetManifest.load(files).entries())
                .extracting(AssetManifest.Entry::path)
                .isSorted();
        assertThat(Fixtures.findings(files)).isEmpty();
    }

    @Test
    void olderSpellingsAreConverted() {
        var old = new StagedFiles(
                Fixtures.game()
                        .put("maps/level.ptmap", Fixtures.MAP.replace(".ptatlas", ".atlas.json"))
                        .put(
                                "art/tiles.atlas.json",
                                "{\"size\": [32, 16], \"frames\": {\"grass\": {\"x\": 0, \"y\": 0, \"w\": 16, \"h\": 16}, \"rock\": {\"x\": 16, \"y\": 0, \"w\": 16, \"h\": 16}}}"));
        old.delete(path("art/tiles.ptatlas"));
        Moves.move(old, path("scenes/gem.ptscn"), path("scenes/gem.pitescene"));
        assertThat(Reimport.run(old, new SourceCache()).renamed()).hasSize(2);
        assertThat(Fixtures.findings(old)).isEmpty();
    }

    @Test
    void usersAndUnusedFilesAreFound() {
        files.write(path("art/spare.png"), Fixtures.png(2, 2, 7));
        Usage usage = Usage.of(files);
        assertThat(usage.unused()).containsExactly(path("art/spare.png"));
        assertThat(usage.usersOf(path("art/hero.png")))
                .extracting(at -> at.file() + ":" + at.line())
                .containsExactly("pite.toml:3", "scenes/main.ptscn:14", "scenes/main.ptscn:29", "scripts/hero.py:5");
    }
}
