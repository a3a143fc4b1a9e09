/** Sprite sheets with named frames and animations: the {@code .ptatlas} format. */
@NullMarked
package dev.pitelier.assets.atlas;

import org.jspecify.annotations.NullMarked;
