package dev.pitelier.engine.parallel;

import dev.pitelier.engine.pack.Pack;
import org.jspecify.annotations.Nullable;

/**
 * A platform's threads, as a resource. They pass messages to {@link Lanes}, and how they share out the lanes never
 * changes an answer. A lane is sent its next message only after its answer was received.
 */
public interface Workers {
    /** Starts a lane on a message. The code is the same object until a hot reload. */
    void send(int lane, Pack code, byte[] message);

    /** Takes a lane's answer. A platform that cannot block gives null, and resumes the frame when an answer arrives. */
    byte @Nullable [] receive(int lane);

    /** Whether jobs arrive when they are done. Otherwise they take a fixed number of frames, as tests want. */
    boolean isLive();

    /** Whether {@link #receive} would answer at once. Only asked of live workers. */
    boolean hasAnswered(int lane);
}
