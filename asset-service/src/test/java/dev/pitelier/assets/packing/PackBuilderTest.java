package dev.pitelier.assets.packing;

import static dev.pitelier.assets.Fixtures.path;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.StagedFiles;
import dev.pitelier.assets.references.Moves;
import dev.pitelier.assets.registry.AssetManifest;
import dev.pitelier.engine.pack.Pack;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.vm.bytecode.BytecodeFormat;
import dev.pitelier.vm.bytecode.Constant;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PackBuilderTest {
    private static final ResPath TUNING = path("scripts/tuning.py");
    private final StagedFiles files = Fixtures.registered(Fixtures.game());
    private final PackBuilder builder = PackBuilder.forPreview();

    @Test
    void aReleaseHoldsWhatTheGameCanReachAndNoMore() {
        files.write(path("art/spare.png"), Fixtures.png(1, 1, 1));
        files.writeText(path("tests/test_a.py"), "def (");
        files.writeText(path("levels/1.txt"), "###");
        files.writeText(ResPath.SETTINGS, files.text(ResPath.SETTINGS) + "[export]\ninclude = ['levels/*.txt']\n");
        assertThat(PackBuilder.release(files).paths())
                .contains(
                        "res://art/walk_1.png", "res://scripts/tuning.py", "res://levels/1.txt", "res://art/tiles.png")
                .doesNotContain("res://art/spare.png", "res://tests/test_a.py");
        files.writeText(TUNING, "def (");
        assertThatThrownBy(() -> PackBuilder.release(files)).hasMessageContaining("scripts/tuning.py:1:");
    }

    @Test
    void uidsAndRelativePathsAreResolvedInThePack() {
        String uid = AssetManifest.load(files).byUid().entrySet().stream()
                .filter(entry -> entry.getValue().name().equals("gem.png"))
                .findFirst()
                .orElseThrow()
                .getKey();
        files.writeText(
                path("scenes/gem.ptscn"), files.text(path("scenes/gem.ptscn")).replace("res://art/gem.png", uid));
        files.writeText(TUNING, "SPEED = '" + uid + "'\n");
        builder.build(files);
        Moves.move(files, path("art/gem.png"), path("art/ruby.png"));
        Pack pack = builder.build(files).pack();
        assertThat(pack.scenes().get("res://scenes/gem.ptscn").nodes().get(1).props())
                .containsEntry("texture", new Value.Text("res://art/ruby.png"));
        assertThat(pack.scenes()
                        .get("res://scenes/main.ptscn")
                        .instances()
                        .getFirst()
                        .scene())
                .isEqualTo("res://scenes/gem.ptscn");
        assertThat(BytecodeFormat.read(pack.modules().get(TUNING.toString()).array())
                        .code()
                        .constants())
                .contains(new Constant.Text("res://art/ruby.png"));
    }

    @Test
    void aBrokenFileKeepsItsLastGoodVersion() {
        Pack good = builder.build(files).pack();
        files.writeText(TUNING, "SPEED = ");
        files.writeText(path("scenes/gem.ptscn"), "[[");
        Build broken = builder.build(files);
        assertThat(broken.pack().since(good).isEmpty()).isTrue();
        assertThat(broken.outdated()).containsExactlyInAnyOrder(TUNING, path("scenes/gem.ptscn"));
        assertThat(broken.problems()).hasSize(2);
        assertThat(PackBuilder.forPreview().build(files).pack().scenes()).containsOnlyKeys("res://scenes/main.ptscn");
    }

    @Test
    void patchesAddUpToTheWholePack() {
        Pack pack = builder.build(files).pack();
        files.writeText(TUNING, "import heapq\nSPEED = 2\n");
        Pack patch = builder.update(files, Set.of(TUNING)).pack();
        assertThat(patch.paths()).containsExactly(TUNING.toString());
        assertThat(patch.library()).containsKey("heapq");
        pack = pack.with(patch);
        files.writeText(TUNING, "import heapq\nSPEED = 'Привет'\n");
        pack = pack.with(builder.update(files, Set.of(TUNING)).pack());
        files.delete(path("art/walk_1.png"));
        pack = pack.with(builder.update(files, Set.of(path("art/walk_1.png"))).pack());
        assertThat(pack).isEqualTo(PackBuilder.forPreview().build(files).pack());
    }
}
