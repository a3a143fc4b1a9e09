/**
 * Decides what is on screen and in which order, and has each node's painter draw it. A frame's cost follows what is
 * visible and what moves.
 */
@NullMarked
package dev.pitelier.engine.drawing;

import org.jspecify.annotations.NullMarked;
