/** Operations on scenes. Each changes only its own lines of the file, and gives the operation that undoes it. */
@NullMarked
package dev.pitelier.assets.editing;

import org.jspecify.annotations.NullMarked;
