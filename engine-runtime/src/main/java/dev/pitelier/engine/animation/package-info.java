/** AnimatedSprite2D, which shows the frames of an atlas's animation in turn. */
@NullMarked
package dev.pitelier.engine.animation;

import org.jspecify.annotations.NullMarked;
