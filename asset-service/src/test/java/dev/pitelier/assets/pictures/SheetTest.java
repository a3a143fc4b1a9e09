package dev.pitelier.assets.pictures;

import static dev.pitelier.assets.Fixtures.path;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.atlas.AtlasEdits;
import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.pictures.Sheet.Place;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.StagedFiles;
import dev.pitelier.engine.pack.AtlasData.Frame;
import java.util.List;
import org.junit.jupiter.api.Test;

class SheetTest {
    private static final ResPath GEM = path("art/gem.png");
    private static final Place PLAIN = new Place("", 0, "");

    private final StagedFiles files = Fixtures.registered(Fixtures.game());
    private final Picture first = picture();

    private Sheet sheet() {
        return new Sheet(files, GEM);
    }

    private Picture picture() {
        return PictureFile.read(GEM, files.read(GEM));
    }

    private AtlasFile atlas() {
        return AtlasFile.parse(Sheet.atlasOf(GEM), files.text(Sheet.atlasOf(GEM)));
    }

    private Picture frame(String name) {
        return picture().cut(atlas().frames().get(name));
    }

    private List<String> idle() {
        return atlas().animations().get("idle").frames();
    }

    @Test
    void aSecondFrameMakesAnAtlasAndItsSpritesGoOnShowingTheFirst() {
        assertThat(sheet().addFrame(PLAIN, true)).isEqualTo(new Place("idle", 1, "gem_1"));
        assertThat(idle()).containsExactly("gem_0", "gem_1");
        assertThat(List.of(frame("gem_0"), frame("gem_1"))).containsOnly(first);
        assertThat(files.text(path("scenes/gem.ptscn")))
                .contains("res://art/gem.ptatlas", "\"gem_0\"")
                .doesNotContain("texture");
        assertThat(Fixtures.findings(files)).noneMatch(line -> line.startsWith("error"));
    }

    @Test
    void anInstanceThatWasGivenThePictureShowsItsFirstFrame() {
        new Sheet(files, path("art/hero.png")).addFrame(PLAIN, false);
        assertThat(files.text(path("scenes/main.ptscn")))
                .contains("\"pic.frame\" = \"hero_0\"")
                .doesNotContain("hero.png");
        assertThat(Fixtures.findings(files)).noneMatch(line -> line.startsWith("error"));
    }

    @Test
    void framesAreReorderedAndARemovedOneLeavesItsRoomToTheNext() {
        Place second = sheet().addFrame(PLAIN, true);
        Place third = sheet().addFrame(second, false);
        assertThat(frame("gem_2").isClear()).isTrue();
        sheet().moveFrame(third, -1);
        assertThat(idle()).containsExactly("gem_0", "gem_2", "gem_1");
        assertThatThrownBy(() -> sheet().removeFrame(second)).hasMessageContaining("have just been changed");
        sheet().removeFrame(new Place("idle", 2, "gem_1"));
        assertThat(atlas().frames()).containsOnlyKeys("gem_0", "gem_2");
        Place walk = sheet().addAnimation("walk", new Place("idle", 0, "gem_0"));
        assertThat(atlas().frames().get(walk.frame())).isEqualTo(new Frame(4, 0, 4, 4));
        assertThat(picture().width()).isEqualTo(12);
    }

    @Test
    void aLongRowOfFramesGoesOnBelow() {
        sheet().resize(400, 4);
        Place place = PLAIN;
        for (int added = 0; added < 3; added++) place = sheet().addFrame(place, true);
        assertThat(atlas().frames().get(place.frame())).isEqualTo(new Frame(400, 4, 400, 4));
        assertThat(List.of(atlas().width(), atlas().height())).containsExactly(800, 8);
    }

    @Test
    void resizingKeepsEachFrameInItsMiddleAndLosesNothingBesideThem() {
        sheet().addFrame(PLAIN, true);
        sheet().resize(8, 6);
        assertThat(frame("gem_1").cut(new Frame(2, 1, 4, 4))).isEqualTo(first);
        assertThatThrownBy(() -> sheet().resize(1_024, 1_024)).hasMessageContaining("too large");
        files.writeText(
                Sheet.atlasOf(GEM),
                AtlasEdits.removeFrame(atlas(), "gem_1").document().text());
        assertThatThrownBy(() -> sheet().resize(4, 4)).hasMessageContaining("outside the frames");
    }
}
