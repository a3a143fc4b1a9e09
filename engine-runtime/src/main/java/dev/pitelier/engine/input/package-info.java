/**
 * Keys, the mouse and named actions: the events that a platform sends, and the state that scripts read.
 */
@NullMarked
package dev.pitelier.engine.input;

import org.jspecify.annotations.NullMarked;
