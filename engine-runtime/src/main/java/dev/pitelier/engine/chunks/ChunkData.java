package dev.pitelier.engine.chunks;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.tilemap.Chunk;
import java.util.Arrays;
import java.util.List;

/**
 * One chunk apart from any map, as flat arrays of {@link #CELLS} entries, row by row.
 *
 * @param names the frames that its cells refer to, so that a changed atlas does not scramble it
 * @param layers cells as {@link Chunk#cell} packs them, with an index into the names
 * @param light what each cell gives off, as {@code 0xRRGGBB}
 */
public record ChunkData(List<String> names, List<int[]> layers, int[] light) {
    public static final int CELLS = Chunk.SIDE * Chunk.SIDE;

    /** Raise it when the layout or the side of a chunk changes, and keep reading the older ones. */
    public static final int VERSION = 1;

    private static final String MAGIC = "PTLRCHNK";

    public byte[] toBytes() {
        BinaryWriter out = new BinaryWriter(MAGIC, VERSION);
        out.list(names, out::text);
        out.list(layers, cells -> writeRuns(out, cells));
        writeRuns(out, light);
        return out.toBytes();
    }

    /** Damaged bytes throw {@link dev.pitelier.engine.binary.FormatException}. */
    public static ChunkData of(byte[] bytes) {
        BinaryReader in = new BinaryReader(bytes, MAGIC, VERSION, "chunk");
        List<String> names = in.list(in::text);
        int largestCell = Chunk.cell(names.size(), 0) - 1;
        List<int[]> layers = in.list(() -> readRuns(in, Chunk.cell(0, 0), largestCell));
        return new ChunkData(names, layers, readRuns(in, 1, 0xffffff));
    }

    private static void writeRuns(BinaryWriter out, int[] values) {
        for (int start = 0, end = 0; start < CELLS; start = end) {
            while (end < CELLS && values[end] == values[start]) {
                end++;
            }
            out.count(end - start);
            out.count(values[start]);
        }
    }

    /** Each value must be zero, or within the limits. */
    private static int[] readRuns(BinaryReader in, int smallest, int largest) {
        int[] values = new int[CELLS];
        for (int start = 0; start < CELLS; ) {
            int length = in.count();
            int value = in.count();
            if (length < 1 || length > CELLS - start || (value != 0 && (value < smallest || value > largest))) {
                throw in.damaged();
            }
            Arrays.fill(values, start, start + length, value);
            start += length;
        }
        return values;
    }
}
