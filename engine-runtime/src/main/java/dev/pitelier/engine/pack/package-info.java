/**
 * The pack: everything that a player needs to run a game, as plain records with one versioned binary form.
 * Files are keyed by their whole {@code res://} path. A patch is a pack that holds only what changed.
 */
@NullMarked
package dev.pitelier.engine.pack;

import org.jspecify.annotations.NullMarked;
