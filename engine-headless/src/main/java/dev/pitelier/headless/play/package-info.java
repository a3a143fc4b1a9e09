/** Plays a game with no window, as fast as it can, from an input file or a replay. */
@NullMarked
package dev.pitelier.headless.play;

import org.jspecify.annotations.NullMarked;
