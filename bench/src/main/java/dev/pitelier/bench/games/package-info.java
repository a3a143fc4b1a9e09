/** The same games in Pitelier and in other engines. */
@NullMarked
package dev.pitelier.bench.games;

import org.jspecify.annotations.NullMarked;
