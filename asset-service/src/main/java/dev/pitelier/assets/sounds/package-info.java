/** Checks sound files, measures them, and turns every kind of WAV into the one that all platforms decode. */
@NullMarked
package dev.pitelier.assets.sounds;

import org.jspecify.annotations.NullMarked;
