package dev.pitelier.assets.importing;

import static dev.pitelier.assets.Fixtures.path;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.Fixtures;
import dev.pitelier.assets.atlas.AtlasFile;
import dev.pitelier.assets.diagnostics.Findings;
import dev.pitelier.assets.maps.Cell;
import dev.pitelier.assets.maps.MapFile;
import dev.pitelier.assets.media.Rasters;
import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.project.StagedFiles;
import dev.pitelier.assets.references.Moves;
import dev.pitelier.assets.scene.SceneDocument;
import dev.pitelier.assets.scene.SceneNode;
import dev.pitelier.assets.sources.SourceCache;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.pack.AtlasData;
import dev.pitelier.engine.pack.TileCells;
import dev.pitelier.engine.schema.Value;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiledImportTest {
    private static final String TILESET = """
            <tileset name="cave" tilewidth="8" tileheight="8" margin="1" spacing="2">
             <image source="cave.png" width="30" height="10"/>
             <tile id="0"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
             <tile id="1"><objectgroup><object id="1" x="0" y="8"><polygon points="0,0 8,-8 8,0"/></object></objectgroup></tile>
             <tile id="2"><animation><frame tileid="2" duration="100"/><frame tileid="0" duration="200"/></animation></tile>
            </tileset>
            """;
    private static final String LAYER = "<layer id=\"1\" name=\"Ground\" width=\"2\" height=\"2\">%s</layer>";
    private static final String CSV = LAYER.formatted("<data encoding=\"csv\">\n1,0,\n2684354562,3\n</data>");
    private static final List<Cell> CELLS = List.of(
            new Cell(0, 0, "cave_0", 0),
            new Cell(0, 1, "cave_1", TileCells.FLIP_HORIZONTAL | TileCells.FLIP_DIAGONAL),
            new Cell(1, 1, "cave_2_anim", 0));
    private static final ResPath SCENE = path("scenes/level.ptscn");

    private final StagedFiles files = new StagedFiles(Fixtures.empty()
            .put("in/cave.tsx", TILESET)
            .put(path("in/cave.png"), Fixtures.png(30, 10, 1))
            .put(path("in/tree.png"), Fixtures.png(6, 20, 2)));

    private static String tmx(String attributes, String layers) {
        return "<?xml version=\"1.0\"?>\n<map width=\"2\" height=\"2\" tilewidth=\"8\" tileheight=\"8\" " + attributes
                + ">\n<tileset firstgid=\"1\" source=\"cave.tsx\"/>\n"
                + "<tileset firstgid=\"10\" name=\"things\"><tile id=\"4\"><image source=\"tree.png\"/></tile></tileset>\n"
                + layers + "</map>";
    }

    private Imported importing(String name, String text) {
        files.writeText(path("in/" + name), text);
        Imported imported = Importer.importFile(files, path("in/" + name));
        assertThat(Fixtures.findings(files))
                .noneMatch(line -> line.startsWith("error")
                        || line.contains("no property")
                        || line.contains("unknown key")
                        || line.contains("stale"));
        return imported;
    }

    private MapFile map() {
        return new SourceCache().read(files).map(path("maps/level.ptmap"));
    }

    private String node(String id) {
        SceneNode node = SceneDocument.load(files, SCENE).scene().nodes().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();
        return node.type() + " " + new TomlValue.Table(new TreeMap<>(node.props())).toToml();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip"})
    void base64GivesTheRightTilesAndFlips(String compression) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (OutputStream out = compression.isEmpty()
                ? bytes
                : compression.equals("zlib") ? new DeflaterOutputStream(bytes) : new GZIPOutputStream(bytes)) {
            out.write(ByteBuffer.allocate(16)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt(1)
                    .putInt(0)
                    .putInt(0xb0000002)
                    .putInt(3)
                    .array());
        }
        importing(
                "level.tmx",
                tmx(
                        "",
                        LAYER.formatted("<data encoding=\"base64\" compression=\"" + compression + "\">\n "
                                + Base64.getEncoder().encodeToString(bytes.toByteArray()) + "\n</data>")));
        assertThat(map().cells(0)).isEqualTo(CELLS);
    }

    @Test
    void aSheetKeepsItsMarginsShapesAndAnimations() {
        assertThat(importing("level.tmx", tmx("", CSV)).notes()).isEmpty();
        AtlasFile atlas = new SourceCache().read(files).atlas(path("in/cave.ptatlas"));
        assertThat(map().cells(0)).isEqualTo(CELLS);
        assertThat(atlas.frames()).containsEntry("cave_2", new AtlasData.Frame(21, 1, 8, 8));
        assertThat(atlas.animations())
                .containsEntry("cave_2_anim", new AtlasData.Animation(List.of("cave_2", "cave_0", "cave_0"), 10, true));
        assertThat(map().data().layers().getFirst().solidFrames()).containsExactly("cave_0", "cave_1");
        assertThat(map().data().shapes())
                .isEqualTo(Map.of(
                        "cave_1", List.of(List.of(new Value.Vec(0, 8), new Value.Vec(8, 0), new Value.Vec(8, 8)))));
    }

    @Test
    void anInfiniteJsonMapWithTwoTilesetsGetsOneSheet() {
        importing("level.tmj", """
                {"type": "map", "infinite": true, "tilewidth": 8, "tileheight": 8,
                 "tilesets": [{"firstgid": 1, "source": "cave.tsx"}, {"firstgid": 10, "name": "things", "tiles": [{"id": 4, "image": "tree.png"}]}],
                 "layers": [{"type": "tilelayer", "id": 1, "name": "A", "opacity": 0.5, "tintcolor": "#ff0000", "chunks": [{"x": -16, "y": -16, "width": 2, "height": 1, "data": [2, 1073741838]}]}]}
                """);
        assertThat(map().cells(0))
                .containsExactly(
                        new Cell(-16, -16, "cave_1", 0), new Cell(-15, -16, "things_4", TileCells.FLIP_VERTICAL));
        assertThat(map().data().layers().getFirst().modulate()).isEqualTo(0xff000080);
        AtlasFile atlas = new SourceCache().read(files).atlas(path(map().data().atlas()));
        AtlasData.Frame frame = atlas.frames().get("cave_1");
        assertThat(Rasters.decode(SCENE, files.read(atlas.image(files))).getRGB(frame.x() + 2, frame.y() + 3))
                .isEqualTo(Fixtures.noise(30, 10, 1).getRGB(13, 4));
    }

    @Test
    void aTileObjectStandsOnItsBottomLeftCornerUnlikeARectangle() {
        files.writeText(
                path("in/tree.tx"),
                "<template><tileset firstgid=\"1\" name=\"t\"><tile id=\"0\"><image source=\"tree.png\"/></tile></tileset><object gid=\"1\" width=\"6\" height=\"20\"><properties><property name=\"hp\" type=\"int\" value=\"3\"/></properties></object></template>");
        importing("level.tmx", tmx("backgroundcolor=\"#102030\" parallaxoriginx=\"100\"", """
                <objectgroup id="1" name="Walls" parallaxx="0.5">
                 <object id="1" gid="2147483662" x="10" y="100" width="12" height="20"/>
                 <object id="2" x="10" y="100" width="12" height="20"/>
                 <object id="3" template="tree.tx" x="0" y="0" rotation="90"/>
                 <object id="4" x="0" y="0"><polygon points="0,0 10,0 10,10 5,2 0,10"/></object>
                 <object id="5" x="1" y="2" width="40" height="10"><text bold="1">Hi &amp; bye</text></object>
                </objectgroup>
                """));
        assertThat(node("tiled_object1"))
                .isEqualTo(
                        "Sprite2D { position = [16.0, 90.0], scale = [-2.0, 1.0], texture = \"res://in/tree.png\" }");
        assertThat(node("tiled_object2")).isEqualTo("StaticBody2D { position = [16.0, 110.0] }");
        assertThat(node("tiled_object3")).contains("hp = 3, position = [10.0, 3.0], rotation = 1.5707963267948966");
        assertThat(node("tiled_object4_shape3")).contains("polygon");
        assertThat(node("tiled_object5")).contains("Label", "Hi & bye");
        assertThat(node("tiled_layer1")).isEqualTo("Parallax2D { position = [-50.0, 0.0], scroll_scale = [0.5, 1.0] }");
        assertThat(node("tiled_background")).contains("#102030ff");
    }

    @Test
    void importingAgainUpdatesInPlaceAndKeepsTheAuthorsWork() {
        String objects =
                "<objectgroup id=\"2\"><object id=\"1\" x=\"1\" y=\"1\"><point/></object><object id=\"2\" x=\"2\" y=\"2\"/></objectgroup>";
        importing("level.tmx", tmx("", CSV + objects));
        files.writeText(
                SCENE,
                files.text(SCENE)
                                .replace(
                                        "id = \"tiled_object1\"\n",
                                        "id = \"tiled_object1\"  # the start\ngroups = ['mine']\n")
                        + "\n# mine\n[[node]]\nid = \"lamp\"\ntype = \"Node2D\"\nname = \"Lamp\"\nparent = \"tiled_object1\"\n");
        Moves.move(files, SCENE, path("scenes/cave.ptscn"));
        Moves.move(files, path("maps/level.ptmap"), path("maps/cave.ptmap"));
        Map<String, String> expected = Fixtures.snapshot(files);
        assertThat(importing("level.tmx", tmx("", CSV + objects)).scene()).isEqualTo(path("scenes/cave.ptscn"));
        assertThat(Fixtures.snapshot(files)).isEqualTo(expected);
        importing("level.tmx", tmx("", CSV.replace("1,0,", "1,1,") + objects.replace("x=\"1\"", "x=\"9\"")));
        assertThat(files.text(path("scenes/cave.ptscn")))
                .isEqualTo(expected.get("scenes/cave.ptscn").replace("[1.0, 1.0]", "[9.0, 1.0]"));
        assertThat(files.text(path("maps/cave.ptmap")))
                .isEqualTo(
                        expected.get("maps/cave.ptmap").replace("    [0, 1,", "    [1, 0, \"cave_0\"],\n    [0, 1,"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void largeFilesKeepTheAuthorsWorkAsSmallOnesDo(String lineEnd) {
        String sky = CSV.replace("id=\"1\" name=\"Ground\"", "id=\"2\" name=\"Sky\"");
        String points =
                "<objectgroup id=\"3\"><object id=\"1\" x=\"1\"><point/></object><object id=\"2\" x=\"1\"><point/></object></objectgroup>";
        importing("level.tmx", tmx("", CSV + sky + points));
        String padding = "# " + "x".repeat(4 << 20) + "\n";
        ResPath map = path("maps/level.ptmap");
        String lamp = "\n# mine\n[[node]]\nid = \"lamp\"\ntype = \"Node2D\"\nname = \"Lamp\"\nparent = \"tiled_map\"\n";
        String scene = files.text(SCENE).replace("\"tiled_object1\"\n", "\"tiled_object1\"  # the start\n") + lamp;
        String tiles = "\uFEFF# The cave\none_way_frames = ['cave_1']\n"
                + files.text(map)
                        .replace("collision_mask = 1", "collision_mask = 6  # bats")
                        .replace("tiles = [", "tiles = [  # by row")
                        .replace("    [0, 1,", "    # the floor\n    [0, 1,")
                        .replace("_anim\"],", "_anim\"],  # drips\n    # that is all");
        List<List<String>> results = Stream.of("", padding)
                .map(weight -> {
                    files.writeText(SCENE, (scene + weight).replace("\n", lineEnd));
                    files.writeText(map, (tiles + weight).replace("\n", lineEnd));
                    assertThat(importing(
                                            "level.tmx",
                                            tmx(
                                                    "",
                                                    CSV.replace("1,0,", "1,1,")
                                                            + sky
                                                            + points.replace("x=\"1", "x=\"9")))
                                    .notes())
                            .isEmpty();
                    return Stream.of(SCENE, map)
                            .map(file -> files.text(file).replace(padding.replace("\n", lineEnd), ""))
                            .toList();
                })
                .toList();

        assertThat(results.getLast()).isEqualTo(results.getFirst());
        assertThat(results.getLast().getFirst()).contains("# mine", "lamp", "# the start", "[9.0, 0.0]");
        assertThat(results.getLast().getLast()).contains("collision_mask = 6  # bats", "# drips", "[1, 0, \"cave_0\"]");
    }

    @Test
    void aLargeMapKeepsItsLayersApartWhenTheyComeGoAndMove() {
        String sky = LAYER.replace("Ground", "Sky").formatted("<data encoding=\"csv\">0,2,0,0</data>");
        importing("level.tmx", tmx("", CSV + sky.replace("id=\"1\"", "id=\"2\"")));
        ResPath map = path("maps/level.ptmap");
        files.writeText(
                map,
                files.text(map)
                                .replaceFirst("collision_mask = 1", "collision_mask = 6")
                                .replace("    [0, 0,", "    # the door\n    [0, 0,")
                        + "# " + "x".repeat(4 << 20) + "\n");

        importing(
                "level.tmx",
                tmx(
                        "",
                        sky.replace("Sky", "Far")
                                + CSV.replace("id=\"1\"", "id=\"3\"").replace("1,0,", "0,0,")));

        assertThat(map().data().layers())
                .extracting(layer -> layer.name() + " " + layer.collisionMask())
                .containsExactly("Far 1", "Ground 6");
        assertThat(map().cells(0)).containsExactly(new Cell(1, 0, "cave_1", 0));
        assertThat(map().cells(1)).isEqualTo(CELLS.subList(1, 3));
        assertThat(files.text(map).contains("# the door")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"isometric", "hexagonal", "staggered"})
    void otherOrientationsAreRefusedByName(String orientation) {
        assertThatThrownBy(() -> importing("level.tmx", tmx("orientation=\"" + orientation + "\"", CSV)))
                .hasMessageContaining("this map is " + orientation);
    }

    @Test
    void entitiesAreNotReadAndFaultsNameTheirLine(@TempDir Path folder) throws IOException {
        String doctype = "<!DOCTYPE map [<!ENTITY x SYSTEM \""
                + Files.writeString(folder.resolve("cells"), "1,1,1,1").toUri() + "\">]>\n<map ";
        assertThatThrownBy(() -> importing(
                        "level.tmx",
                        tmx("", LAYER.formatted("<data encoding=\"csv\">&x;</data>"))
                                .replace("<map ", doctype)))
                .hasMessageContaining("not valid XML");
        assertThatThrownBy(() -> importing("level.tmx", tmx("", CSV.replace(",3", ""))))
                .hasMessageContaining("in/level.tmx:5: the layer \"Ground\" has 3 cells where its size needs 4");
        assertThatThrownBy(() -> importing("level.tmx", tmx("", CSV).replace("cave.tsx", "../../gone.tsx")))
                .hasMessageContaining("needs \"../../gone.tsx\"");
    }

    @Property(tries = 150, seed = "12")
    void aMapWithAnyValueChangedImportsWholeOrIsRefused(@ForAll long seed) {
        var random = new Random(seed);
        String text = tmx(
                        "",
                        CSV
                                + "<group id=\"3\"><imagelayer id=\"4\" repeatx=\"1\"><image source=\"tree.png\" trans=\"ff00ff\"/></imagelayer><objectgroup id=\"2\" name=\"o\"><object id=\"1\" gid=\"2\" x=\"1\" y=\"1\" width=\"4\" height=\"4\"/></objectgroup></group>")
                + "|" + TILESET;
        var values = Pattern.compile("(?<==\")[^\"]*").matcher(text).results().toList();
        var value = values.get(random.nextInt(values.size()));
        List<String> odd = List.of("", "0", "-1", "1.5", "9999999999", "x", "1e308", "3", "../..", "NaN");
        String[] parts = (text.substring(0, value.start())
                        + odd.get(random.nextInt(odd.size()))
                        + text.substring(value.end()))
                .split("\\|", -1);
        var test = new TiledImportTest();
        test.files.writeText(path("in/cave.tsx"), parts[1]);
        new Findings().attempt(() -> test.importing("level.tmx", parts[0]));
    }
}
