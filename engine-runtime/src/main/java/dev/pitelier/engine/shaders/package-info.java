/** Games' own fragment shaders, on a sprite or over the whole screen, and their uniforms. */
@NullMarked
package dev.pitelier.engine.shaders;

import org.jspecify.annotations.NullMarked;
