/** What refers to what, and moves that take every reference along. */
@NullMarked
package dev.pitelier.assets.references;

import org.jspecify.annotations.NullMarked;
