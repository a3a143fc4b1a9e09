package dev.pitelier.engine.generation;

import dev.pitelier.engine.binary.BinaryReader;
import dev.pitelier.engine.binary.BinaryWriter;
import dev.pitelier.engine.console.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A lane's answer to an {@link Order}.
 *
 * @param chunks each as {@link dev.pitelier.engine.chunks.ChunkData} writes it, or empty where the generator failed
 * @param problem the first failure, with no node
 */
public record Delivery(
        List<byte[]> chunks, String printed, @Nullable Problem problem) {
    private static final String MAGIC = "PTLRDLVR";

    byte[] toBytes() {
        BinaryWriter out = new BinaryWriter(MAGIC, 1);
        out.list(chunks, out::bytes);
        out.text(printed);
        out.optional(problem, first -> {
            out.text(first.file());
            out.count(first.line());
            out.text(first.message());
            out.text(first.traceback());
        });
        return out.toBytes();
    }

    public static Delivery of(byte[] bytes) {
        BinaryReader in = new BinaryReader(bytes, MAGIC, 1, "delivery");
        return new Delivery(
                in.list(in::bytes),
                in.text(),
                in.optional(
                        () -> new Problem(Problem.Severity.ERROR, in.text(), in.count(), "", in.text(), in.text())));
    }
}
