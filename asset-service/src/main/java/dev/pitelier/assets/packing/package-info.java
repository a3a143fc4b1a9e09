/** Builds the pack that a player runs: whole for a release, or tolerantly and bit by bit for previews. */
@NullMarked
package dev.pitelier.assets.packing;

import org.jspecify.annotations.NullMarked;
