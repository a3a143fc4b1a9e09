/** The game's own interface: labels, buttons and other controls, their layout, and their use by mouse, keys and pad. */
@NullMarked
package dev.pitelier.engine.controls;

import org.jspecify.annotations.NullMarked;
