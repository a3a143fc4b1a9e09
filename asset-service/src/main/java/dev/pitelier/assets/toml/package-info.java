/** TOML that stays its author's. Jackson decides what a file means; the scanner here finds where each table and key stands, for error positions and for edits in place. */
@NullMarked
package dev.pitelier.assets.toml;

import org.jspecify.annotations.NullMarked;
