/**
 * {@code pite.tween}: sequences that move values smoothly over game time.
 * They run after animations in each frame.
 */
@NullMarked
package dev.pitelier.engine.tween;

import org.jspecify.annotations.NullMarked;
