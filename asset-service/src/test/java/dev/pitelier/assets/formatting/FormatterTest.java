package dev.pitelier.assets.formatting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.RandomScenes;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.sources.SourceCache;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FormatterTest {
    private static String format(String file, String text) {
        return Formatter.format(new SourceCache().read(Fixtures.game().put(file, text)), ResPath.of(file));
    }

    @Test
    void aTypedSceneTakesPitesFormAndKeepsItsComments() {
        String typed =
                "\uFEFF# The dock.\n\nroot='dock'\nformat_version=1\n[[instance]]\nscene='gem.ptscn'\noverrides.pic.rotation=1\n"
                        + "# the only node\n[[node]]\nname='Dock'\nid='dock'  # not its name\ntype='Label'\nprops={text='250',z_index=0,position=[1,2],color='#F80'} # looks\nbuilt=1979-05-27\n# the end";
        assertThat(format("scenes/main.ptscn", typed.replace("\n", "\r\n"))).isEqualTo("""
                # The dock.

                format_version = 1
                root = "dock"

                # the only node
                [[node]]
                id = "dock"  # not its name
                type = "Label"
                name = "Dock"
                built = 1979-05-27

                [node.props] # looks
                color = "#ff8800ff"
                position = [1.0, 2.0]
                text = "250"

                [[instance]]
                scene = "gem.ptscn"
                prefix = ""

                [instance.overrides]
                "pic.rotation" = 1.0
                # the end
                """);
    }

    @Test
    void actionsAreSortedWithOneBindingOnEachLine() {
        assertThat(format("input.pite.toml", "[actions]\nup=['W','ArrowUp']\nfire=[\n 'X', # or Z?\n]\n"))
                .isEqualTo("[actions]\nfire = [\n 'X', # or Z?\n]\nup = [\n    \"W\",\n    \"ArrowUp\",\n]\n");
    }

    @Test
    void aFileFromANewerReleaseIsRefused() {
        assertThatThrownBy(() -> format("scenes/main.ptscn", Fixtures.SCENE.replace("= 1", "= 2")))
                .hasMessageContaining("newer Pitelier");
    }

    @Property(tries = 200, seed = "4")
    void formattingKeepsMeaningAndCommentsAndIsDoneAtOnce(@ForAll long seed) {
        SceneDocument scene = new RandomScenes(seed).scene();
        String formatted = format("scenes/main.ptscn", scene.text());
        assertThat(RandomScenes.meaning(SceneDocument.parse(scene.path(), formatted)))
                .isEqualTo(RandomScenes.meaning(scene));
        assertThat(RandomScenes.comments(formatted)).isEqualTo(RandomScenes.comments(scene.text()));
        assertThat(format("scenes/main.ptscn", formatted)).isEqualTo(formatted);
    }
}
