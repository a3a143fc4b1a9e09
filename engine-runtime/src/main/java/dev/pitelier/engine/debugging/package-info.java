/**
 * The debugger and the profiler. The VM is never suspended: a frame's lines and values are recorded as it plays, and
 * read afterwards in any order. What a record lacks is had by replaying the run with another {@link Focus}.
 */
@NullMarked
package dev.pitelier.engine.debugging;

import org.jspecify.annotations.NullMarked;
