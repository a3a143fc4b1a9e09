/** What a streaming world costs the frame's thread, and whether it leaks. */
@NullMarked
package dev.pitelier.bench.streaming;

import org.jspecify.annotations.NullMarked;
