/**
 * Game time, which is the only time that a game knows:
 * the platform says how long each frame took, and the clock turns that into fixed ticks.
 */
@NullMarked
package dev.pitelier.engine.time;

import org.jspecify.annotations.NullMarked;
