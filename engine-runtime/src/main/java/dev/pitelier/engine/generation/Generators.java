package dev.pitelier.engine.generation;

import dev.pitelier.engine.pack.Pack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The lanes that generate chunks, numbered from -1 down. Their count is fixed, so even a generator that remembers its
 * earlier calls replays alike on any number of cores. Different lanes may answer on different threads at once.
 */
public final class Generators {
    public static final int LANES = 4;

    private final List<Map<Integer, Generator>> lanes = new ArrayList<>();

    public Generators() {
        while (lanes.size() < LANES) {
            lanes.add(new HashMap<>());
        }
    }

    /** Takes an {@link Order}, and gives a {@link Delivery}. */
    public byte[] answer(int lane, Pack code, byte[] message) {
        Order order = Order.of(message);
        Map<Integer, Generator> generators = lanes.get(-1 - lane);
        generators.keySet().removeIf(generation -> !order.living().contains(generation));
        return generators
                .computeIfAbsent(order.generation(), missing -> new Generator(code, order))
                .fill(order)
                .toBytes();
    }
}
