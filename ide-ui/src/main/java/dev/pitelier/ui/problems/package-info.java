/** The list of what the checker and Pyright have found. */
@NullMarked
package dev.pitelier.ui.problems;

import org.jspecify.annotations.NullMarked;
