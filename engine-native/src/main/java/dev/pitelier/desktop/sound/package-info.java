/** Mixes the voices, and feeds the mix to OpenAL. */
@NullMarked
package dev.pitelier.desktop.sound;

import org.jspecify.annotations.NullMarked;
