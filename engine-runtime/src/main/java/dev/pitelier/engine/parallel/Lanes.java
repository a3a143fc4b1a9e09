package dev.pitelier.engine.parallel;

import dev.pitelier.engine.generation.Generators;
import dev.pitelier.engine.pack.Pack;
import org.jspecify.annotations.Nullable;

/**
 * The workers' side of one game. Components are dealt out to a fixed number of lanes, each a VM, so nothing that they
 * can observe depends on the number of cores. Different lanes may answer on different threads at once.
 */
public final class Lanes {
    /** The lanes of components. Each higher number is one job, which gets a VM of its own. Replays depend on it. */
    public static final int COUNT = 16;

    private final @Nullable Lane[] lanes = new Lane[COUNT];
    private final Generators generators = new Generators();
    private volatile @Nullable SharedCode latest;

    /** Does what a message from {@link Workers#send} asks. The negative lanes generate chunks. */
    public byte[] answer(int number, Pack code, byte[] message) {
        if (number < 0) {
            return generators.answer(number, code, message);
        }
        SharedCode shared = latest;
        if (shared == null || shared.pack != code) {
            shared = new SharedCode(code);
            latest = shared;
        }
        Lane lane = number < COUNT ? lanes[number] : null;
        if (lane == null) {
            lane = new Lane(shared);
            if (number < COUNT) {
                lanes[number] = lane;
            }
        }
        return lane.answer(shared, message);
    }
}
