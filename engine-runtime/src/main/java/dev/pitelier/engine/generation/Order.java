package dev.pitelier.engine.generation;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.BinaryWriter;
import java.util.List;

/**
 * Asks a lane for some chunks.
 *
 * @param generation names the VM to use, which keeps its modules from one order to the next
 * @param living every generation that may still be asked for; the lane lets the others go
 * @param frames the names that a cell may be given
 * @param places the column and row of each chunk in turn
 */
public record Order(
        int generation,
        List<Integer> living,
        String file,
        int seed,
        List<String> layers,
        List<String> frames,
        List<Integer> places) {
    private static final String MAGIC = "PTLRORDR";

    public byte[] toBytes() {
        BinaryWriter out = new BinaryWriter(MAGIC, 1);
        out.count(generation);
        out.list(living, out::count);
        out.text(file);
        out.integer(seed);
        out.list(layers, out::text);
        out.list(frames, out::text);
        out.list(places, out::integer);
        return out.toBytes();
    }

    static Order of(byte[] bytes) {
        BinaryReader in = new BinaryReader(bytes, MAGIC, 1, "order");
        return new Order(
                in.count(),
                in.list(in::count),
                in.text(),
                in.integer(),
                in.list(in::text),
                in.list(in::text),
                in.list(in::integer));
    }
}
