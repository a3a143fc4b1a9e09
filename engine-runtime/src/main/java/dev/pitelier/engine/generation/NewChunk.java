package dev.pitelier.engine.generation;

import dev.pitelier.engine.chunks.ChunkData;
import dev.pitelier.engine.console.Spelling;
import dev.pitelier.engine.pack.TileCells;
import dev.pitelier.engine.schema.PropertyType;
import dev.pitelier.engine.schema.Value;
import dev.pitelier.engine.scripting.Values;
import dev.pitelier.engine.tilemap.Chunk;
import dev.pitelier.vm.object.Args;
import dev.pitelier.vm.object.Errors;
import dev.pitelier.vm.object.Py;
import dev.pitelier.vm.object.PyObject;
import dev.pitelier.vm.object.PyRange;
import dev.pitelier.vm.object.PyStr;
import dev.pitelier.vm.object.PyType;
import dev.pitelier.vm.object.TypeBuilder;
import dev.pitelier.vm.object.Vm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** {@code pite.Chunk}: what {@code generate} fills. Cells go by their place in the whole map. */
final class NewChunk extends PyObject {
    static final PyType TYPE = PyType.define("pite.Chunk", NewChunk::declare);

    private final Order order;
    private final Set<String> frames;
    private final int column;
    private final int row;
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> indexes = new HashMap<>();
    private final List<int[]> layers = new ArrayList<>();
    private final int[] light = new int[ChunkData.CELLS];

    NewChunk(Order order, Set<String> frames, int column, int row) {
        super(TYPE);
        this.order = order;
        this.frames = frames;
        this.column = column;
        this.row = row;
        while (layers.size() < order.layers().size()) {
            layers.add(new int[ChunkData.CELLS]);
        }
    }

    ChunkData data() {
        return new ChunkData(names, layers, light);
    }

    private static void declare(TypeBuilder<NewChunk> t) {
        t.sealed();
        t.property("seed", (vm, self) -> self.order.seed());
        t.property("cols", (vm, self) -> span(vm, self.column));
        t.property("rows", (vm, self) -> span(vm, self.row));
        t.def("get_cell(col, row, layer=)", (vm, self, a) -> {
            int[] cells = self.layer(vm, a.get(2, 0));
            int index = self.indexOf(a);
            return index < 0 || cells[index] == 0 ? Py.NONE : PyStr.of(self.names.get(Chunk.tileOf(cells[index])));
        });
        t.def("set_cell(col, row, frame, layer=, flip_h=, flip_v=)", (vm, self, a) -> {
            int flips = (a.flag(4, false) ? TileCells.FLIP_HORIZONTAL : 0)
                    | (a.flag(5, false) ? TileCells.FLIP_VERTICAL : 0);
            return self.put(self.layer(vm, a.get(3, 0)), a, Chunk.cell(self.tileNamed(a.text(2)), flips));
        });
        t.def("erase_cell(col, row, layer=)", (vm, self, a) -> self.put(self.layer(vm, a.get(2, 0)), a, 0));
        t.def("set_light(col, row, color)", (vm, self, a) -> self.put(self.light, a, rgbOf(a.get(2))));
    }

    private static Object span(Vm vm, int chunk) {
        return PyRange.of(vm, new Object[] {chunk * Chunk.SIDE, (chunk + 1) * Chunk.SIDE});
    }

    private static int rgbOf(Object color) {
        if (color == Py.NONE) {
            return 0;
        }
        if (Values.toValue(color, PropertyType.COLOR) instanceof Value.Color parsed) {
            return parsed.rgba() >>> 8;
        }
        throw Errors.type("A light is a colour, such as \"#ffcc88\" or (255, 204, 136), or None.");
    }

    /** A cell of another chunk is passed over, so that a tree on the edge can be drawn whole from both sides. */
    private Object put(int[] values, Args place, int value) {
        int index = indexOf(place);
        if (index >= 0) {
            values[index] = value;
        }
        return Py.NONE;
    }

    private int indexOf(Args place) {
        int cellColumn = place.integer(0);
        int cellRow = place.integer(1);
        return (cellColumn >> Chunk.SHIFT) == column && (cellRow >> Chunk.SHIFT) == row
                ? Chunk.indexOf(cellColumn, cellRow)
                : -1;
    }

    private int tileNamed(String name) {
        Integer index = indexes.get(name);
        if (index != null) {
            return index;
        }
        if (!frames.contains(name)) {
            throw Errors.value(
                    "The map's atlas has no frame named \"" + name + "\"." + Spelling.suggestion(name, order.frames()));
        }
        indexes.put(name, names.size());
        names.add(name);
        return names.size() - 1;
    }

    private int[] layer(Vm vm, Object given) {
        int index = given instanceof PyStr name ? order.layers().indexOf(name.value()) : vm.toInt(given);
        if (index < 0 || index >= layers.size()) {
            throw Errors.value("The map has no layer " + vm.repr(given) + ". Its layers, counted from 0, are: "
                    + String.join(", ", order.layers()) + ".");
        }
        return layers.get(index);
    }
}
