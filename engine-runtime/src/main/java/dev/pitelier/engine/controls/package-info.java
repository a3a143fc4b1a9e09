/**
 * The node types of a game's own user interface, and how they answer the mouse.
 * The drawing plugin gives them their look.
 */
@NullMarked
package dev.pitelier.engine.controls;

import org.jspecify.annotations.NullMarked;
