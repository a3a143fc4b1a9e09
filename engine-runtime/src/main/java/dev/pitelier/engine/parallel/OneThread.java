package dev.pitelier.engine.parallel;

import dev.pitelier.engine.pack.Pack;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The workers of a platform that supplies none: the frame's own thread answers each message as it is sent. */
final class OneThread implements Workers {
    private final Lanes lanes = new Lanes();
    private final Map<Integer, byte[]> answers = new HashMap<>();

    @Override
    public void send(int lane, Pack code, byte[] message) {
        answers.put(lane, lanes.answer(lane, code, message));
    }

    @Override
    public byte @Nullable [] receive(int lane) {
        return answers.remove(lane);
    }

    @Override
    public boolean isLive() {
        return false;
    }

    @Override
    public boolean hasAnswered(int lane) {
        return answers.containsKey(lane);
    }
}
