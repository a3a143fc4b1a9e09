/**
 * {@code pitelier test}: finds and compiles a project's game tests, and reports how they end.
 * The tests themselves run in {@code engine-headless}.
 */
@NullMarked
package dev.pitelier.cli.gametest;

import org.jspecify.annotations.NullMarked;
