/** What a frame costs the engine, with no device behind it: that cost should follow what is visible and what moves. */
@NullMarked
package dev.pitelier.bench.frame;

import org.jspecify.annotations.NullMarked;
