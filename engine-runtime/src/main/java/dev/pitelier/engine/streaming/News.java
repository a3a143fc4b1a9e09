package dev.pitelier.engine.streaming;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.pack.Bytes;
import java.util.List;

/** Something from outside that changes a world. The log keeps its bytes. */
sealed interface News {
    String MAGIC = "PTLRNEWS";

    /** The store had a chunk. */
    record Read(int world, int column, int row, Bytes bytes) implements News {}

    /**
     * A lane filled an order. The chunks are not logged: a replay gives the same orders to lanes of its own.
     *
     * @param places the column and row of each chunk in turn
     * @param wanted a bit for each chunk that had not been cancelled meanwhile
     */
    record Generated(int world, int lane, List<Integer> places, int wanted) implements News {}

    /** The store could not read or write. */
    record Refused(String message) implements News {}

    /** Live play took over from a replay, with lanes that start afresh. */
    record Restarted() implements News {}

    static byte[] write(News news) {
        BinaryWriter out = new BinaryWriter(MAGIC, 1);
        switch (news) {
            case Read read -> {
                out.count('r');
                out.count(read.world());
                out.integer(read.column());
                out.integer(read.row());
                out.bytes(read.bytes().array());
            }
            case Generated generated -> {
                out.count('g');
                out.count(generated.world());
                out.count(generated.lane());
                out.list(generated.places(), out::integer);
                out.count(generated.wanted());
            }
            case Restarted restarted -> out.count('s');
            case Refused refused -> {
                out.count('x');
                out.text(refused.message());
            }
        }
        return out.toBytes();
    }

    static News read(byte[] bytes) {
        BinaryReader in = new BinaryReader(bytes, MAGIC, 1, "replay");
        return switch (in.count()) {
            case 'r' -> new Read(in.count(), in.integer(), in.integer(), Bytes.of(in.bytes()));
            case 'g' -> new Generated(in.count(), in.count(), in.list(in::integer), in.count());
            case 's' -> new Restarted();
            case 'x' -> new Refused(in.text());
            default -> throw in.damaged();
        };
    }
}
