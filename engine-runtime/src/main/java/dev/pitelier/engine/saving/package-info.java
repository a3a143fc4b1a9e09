/**
 * {@code pite.save} and {@code pite.load}: plain data that outlives a run.
 * The platform keeps the bytes, one store for each game.
 */
@NullMarked
package dev.pitelier.engine.saving;

import org.jspecify.annotations.NullMarked;
