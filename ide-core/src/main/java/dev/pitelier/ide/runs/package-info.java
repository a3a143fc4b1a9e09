/** Keeps runs that were played in a browser. */
@NullMarked
package dev.pitelier.ide.runs;

import org.jspecify.annotations.NullMarked;
