/**
 * Game tests: Python functions that play a game and assert on it, through the {@code pite_test} module.
 * Each runs in a VM of its own, and only plain data passes between that and the game's.
 */
@NullMarked
package dev.pitelier.headless.gametest;

import org.jspecify.annotations.NullMarked;
