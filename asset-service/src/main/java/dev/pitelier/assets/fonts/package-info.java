/** Bakes TrueType and OpenType fonts into the outlines that a game needs. Uses no system font or native library. */
@NullMarked
package dev.pitelier.assets.fonts;

import org.jspecify.annotations.NullMarked;
