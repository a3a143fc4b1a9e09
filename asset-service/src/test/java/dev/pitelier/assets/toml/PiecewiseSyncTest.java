package dev.pitelier.assets.toml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.RandomScenes;
import dev.pitelier.assets.diagnostics.Diagnostic;
import dev.pitelier.assets.editing.SceneEdit;
import dev.pitelier.assets.scene.SceneDocument;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PiecewiseSyncTest {
    @Property(tries = 300, seed = "4")
    void aSceneGetsItsNewMeaningAndKeepsTheCommentsThatAWholeSyncKeeps(@ForAll long seed) {
        var random = new RandomScenes(seed);
        SceneDocument scene = random.scene();
        SceneEdit edit = random.edit(scene);
        TomlDocument old = scene.toml();
        TomlValue.Table wanted =
                RandomScenes.EDITOR.apply(scene, edit).document().toml().value();

        String text = PiecewiseSync.apply(old, old.value(), wanted);

        assertThat(TomlValue.same(old.withText(text).value(), wanted))
                .as("%s in%n%s", edit, text)
                .isTrue();
        assertThat(RandomScenes.comments(text))
                .as("%s in%n%s", edit, old.text())
                .containsAll(RandomScenes.comments(TomlSync.apply(old, wanted).text()));
    }

    @Test
    void anAtlasChangesOnlyWhereItDiffers() {
        String text = Fixtures.ATLAS.replace("[frames.rock]", "# hard\n[frames.rock]") + "\n# the end\n";
        TomlDocument old = TomlDocument.parse("a.ptatlas", Diagnostic.Kind.ASSET, text);
        String changed = text.replace("x = 16", "x = 17").replace("[32,", "[33,");
        assertThat(PiecewiseSync.apply(old, old.value(), old.withText(changed).value()))
                .isEqualTo(changed);
    }
}
