/** Sprite2D, and the painter that it shares with AnimatedSprite2D. */
@NullMarked
package dev.pitelier.engine.sprites;

import org.jspecify.annotations.NullMarked;
