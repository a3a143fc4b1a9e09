package dev.pitelier.assets.maps;

import static dev.pitelier.assets.Fixtures.MAP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitelier.assets.project.ResPath;
import dev.pitelier.assets.toml.TomlValue;
import dev.pitelier.engine.pack.TileCells;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MapEditorTest {
    private static final ResPath PATH = ResPath.of("level.ptmap");

    @Test
    void aPaintedCellIsOneLineInItsPlace() {
        assertThat(MapEditor.apply(
                        PATH,
                        MAP,
                        new MapEdit.Paint(
                                0, List.of(new Cell(1, 0, "rock", TileCells.FLIP_VERTICAL | TileCells.FLIP_DIAGONAL)))))
                .isEqualTo(MAP.replace("    [2, 0", "    [1, 0, \"rock\", \"vd\"],\n    [2, 0"));
    }

    @Test
    void layersComeGoAndMoveAndLeaveTheRestAsItWas() {
        String two = MapEditor.apply(PATH, MAP, new MapEdit.AddLayer("Sky", -1));
        Map.<MapEdit, MapEdit>of(
                        new MapEdit.MoveLayer(0, 1), new MapEdit.MoveLayer(1, 0),
                        new MapEdit.RemoveLayer(1), new MapEdit.AddLayer("Sky", 1),
                        new MapEdit.AddLayer("Back", 0), new MapEdit.RemoveLayer(0),
                        new MapEdit.SetLayerKey(0, "visible", TomlValue.of(false)),
                                new MapEdit.SetLayerKey(0, "visible", null))
                .forEach((edit, opposite) -> {
                    String edited = MapEditor.apply(PATH, two, edit);
                    assertThat(MapFile.parse(PATH, edited).data())
                            .isNotEqualTo(MapFile.parse(PATH, two).data());
                    assertThat(MapEditor.apply(PATH, edited, opposite)).isEqualTo(two);
                });
    }

    @Test
    void anEditThatWouldBreakTheMapIsRefused() {
        assertThatThrownBy(
                        () -> MapEditor.apply(PATH, MAP, new MapEdit.SetLayerKey(0, "modulate", TomlValue.of("dim"))))
                .hasMessageContaining("should be a colour");
        assertThatThrownBy(() -> MapEditor.apply(PATH, MAP, new MapEdit.Paint(3, List.of())))
                .hasMessageContaining("no layer 3");
    }

    @Test
    void aMapWhoseCellsWouldFillTooManyChunksIsRefused() {
        assertThat(MapFile.parse(PATH, scattered(65_536)).cells(0)).hasSize(65_536);
        assertThatThrownBy(() -> MapFile.parse(PATH, scattered(65_537)))
                .hasMessageContaining("level.ptmap")
                .hasMessageContaining("more than 65,536 chunks");
    }

    private static String scattered(int chunks) {
        String cells = IntStream.range(0, chunks)
                .mapToObj(i -> "[" + i % 256 * 16 + ", " + i / 256 * -16 + ", \"rock\"]")
                .collect(Collectors.joining(",\n", "[", "]"));
        return MapFile.blank(PATH, 8, 8).replace("[]", cells);
    }

    @Property(tries = 150, seed = "9")
    void strokesMeanWhatTheyPaintAndPaintingBackGivesTheSameBytes(@ForAll long seed) {
        var random = new Random(seed);
        MapFile map = MapFile.parse(
                PATH,
                (random.nextBoolean() ? MAP : MapFile.blank(PATH, 8, 8).replace("[]", "[ # by row\n]"))
                        .replace("\n", random.nextBoolean() ? "\r\n" : "\n"));
        Map<Long, Cell> model = map.cells(0).stream().collect(Collectors.toMap(Cell::place, cell -> cell));
        for (int stroke = 0; stroke < 5; stroke++) {
            List<Cell> cells = Stream.generate(() -> new Cell(
                            random.nextInt(5) - 1,
                            random.nextInt(3) - 1,
                            random.nextInt(3) == 0 ? null : "t" + random.nextInt(2),
                            random.nextInt(8)))
                    .limit(6)
                    .toList();
            List<Cell> covered = cells.stream()
                    .map(cell -> model.getOrDefault(cell.place(), new Cell(cell.column(), cell.row(), null, 0)))
                    .toList();
            cells.forEach(cell -> model.compute(cell.place(), (place, old) -> cell.frame() == null ? null : cell));
            String before = map.document().text();
            String painted = MapEditor.apply(PATH, before, new MapEdit.Paint(0, cells));
            map = MapFile.parse(PATH, painted);
            assertThat(map.cells(0))
                    .isEqualTo(model.values().stream().sorted(Cell.ORDER).toList());
            assertThat(MapEditor.apply(PATH, painted, new MapEdit.Paint(0, covered)))
                    .isEqualTo(before);
        }
    }
}
