package dev.pitelier.assets.export;

import java.io.IOException;
import java.util.Optional;

/** The built desktop player. */
public interface NativePlayer {
    /** {@code player.jar} and the jars that it needs on that system. */
    Bundle libraries(Desktop system) throws IOException;

    /** A Java runtime for that system, if one is at hand. */
    Optional<Bundle> runtime(Desktop system) throws IOException;
}
