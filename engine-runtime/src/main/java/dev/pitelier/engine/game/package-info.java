/**
 * The façade that a platform drives: a game made of the built-in plugins, one frame at a time.
 */
@NullMarked
package dev.pitelier.engine.game;

import org.jspecify.annotations.NullMarked;
