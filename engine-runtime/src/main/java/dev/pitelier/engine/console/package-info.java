/**
 * What a game says to its author: printed lines, and problems with their place.
 * Repeats of a problem collapse into a count.
 */
@NullMarked
package dev.pitelier.engine.console;

import org.jspecify.annotations.NullMarked;
