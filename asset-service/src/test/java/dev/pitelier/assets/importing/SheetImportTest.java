package dev.pitelier.assets.importing;

import static dev.pitelier.assets.Fixtures.path;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.importing.files.ForeignFile;
import dev.pitelier.assets.importing.sheets.Grid;
import dev.pitelier.assets.media.Rasters;
import dev.pitelier.assets.project.FileKind;
import dev.pitelier.assets.project.StagedFiles;
import dev.pitelier.assets.sources.SourceCache;
import dev.pitelier.engine.pack.AtlasData;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SheetImportTest {
    private final StagedFiles files = new StagedFiles(Fixtures.empty().put(path("hero.png"), Fixtures.png(32, 8, 1)));

    private Imported aseprite(String extra, String tags) {
        String frames = IntStream.range(0, 4)
                .mapToObj(i ->
                        "\"hero %d.aseprite\": {\"frame\": {\"x\": %d, \"y\": 0, \"w\": 8, \"h\": 8}, %s \"duration\": %d}"
                                .formatted(i, 8 * i, extra, i == 1 ? 200 : 100))
                .collect(Collectors.joining(", "));
        files.writeText(
                path("hero.json"),
                "{\"frames\": {" + frames + "}, \"meta\": {\"image\": \"C:\\\\art\\\\hero.png\", \"frameTags\": ["
                        + tags + "]}}");
        assertThat(Importer.canImport(files, path("hero.json"))).isTrue();
        return Importer.importFile(files, path("hero.json"));
    }

    private AtlasFile atlas(Imported imported) {
        assertThat(Fixtures.findings(files)).noneMatch(line -> line.startsWith("error"));
        return new SourceCache()
                .read(files)
                .atlas(imported.files().stream()
                        .filter(file -> file.kind() == FileKind.ATLAS)
                        .findFirst()
                        .orElseThrow());
    }

    @Test
    void tagsBecomeAnimationsWithTheirDirectionsAndTimes() {
        AtlasFile atlas = atlas(
                aseprite(
                        "",
                        "{\"name\": \"bob\", \"from\": 0, \"to\": 2, \"direction\": \"pingpong\"}, {\"name\": \"fall\", \"from\": 2, \"to\": 3, \"direction\": \"reverse\", \"repeat\": \"1\"}"));
        assertThat(atlas.animations())
                .isEqualTo(Map.of(
                        "bob",
                        new AtlasData.Animation(
                                List.of("hero_0", "hero_1", "hero_1", "hero_2", "hero_1", "hero_1"), 10, true),
                        "fall",
                        new AtlasData.Animation(List.of("hero_3", "hero_2"), 10, false)));
    }

    @Test
    void aTagThatRunsPastTheLastFrameIsClampedWithAWarning() {
        Imported imported = aseprite("", "{\"name\": \"run\", \"from\": 2, \"to\": 9}");
        assertThat(atlas(imported).animations().get("run").frames()).containsExactly("hero_2", "hero_3");
        assertThat(imported.notes()).singleElement().asString().contains("clamped");
    }

    @Test
    void trimmedFramesGetTheirBordersBack() {
        AtlasFile atlas = atlas(aseprite(
                "\"trimmed\": true, \"spriteSourceSize\": {\"x\": 3, \"y\": 5}, \"sourceSize\": {\"w\": 16, \"h\": 16},",
                ""));
        AtlasData.Frame frame = atlas.frames().get("hero_1");
        assertThat(frame.width()).isEqualTo(16);
        assertThat(Rasters.decode(atlas.path(), files.read(atlas.image(files))).getRGB(frame.x() + 3, frame.y() + 5))
                .isEqualTo(Fixtures.noise(32, 8, 1).getRGB(8, 0));
    }

    @Test
    void aGridNeverReplacesAnAtlasThatTheAuthorMade() {
        files.writeText(path("hero.ptatlas"), "size = [32, 8]\nframes.all = { x = 0, y = 0, w = 32, h = 8 }\n");
        AtlasFile atlas = atlas(
                Importer.importFile(files, new ForeignFile.InProject(files, path("hero.png")), new Grid(6, 6, 1, 2)));
        assertThat(atlas.path()).isEqualTo(path("hero_2.ptatlas"));
        assertThat(atlas.frames()).hasSize(4).containsEntry("hero_3", new AtlasData.Frame(25, 1, 6, 6));
        assertThat(atlas.image(files)).isEqualTo(path("hero.png"));
    }
}
