/** Draws the engine's batches with OpenGL 3.3, from the same shaders as the browser. */
@NullMarked
package dev.pitelier.desktop.opengl;

import org.jspecify.annotations.NullMarked;
