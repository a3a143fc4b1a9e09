/** A pack's images and atlas frames as places on textures, kept up to date through edits and lost devices. */
@NullMarked
package dev.pitelier.engine.pictures;

import org.jspecify.annotations.NullMarked;
