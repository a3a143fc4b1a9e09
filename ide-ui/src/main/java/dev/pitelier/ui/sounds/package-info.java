/** A sound's tab: a player, or the sound-effect maker. */
@NullMarked
package dev.pitelier.ui.sounds;

import org.jspecify.annotations.NullMarked;
