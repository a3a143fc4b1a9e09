/** Drawing in the browser against PixiJS, and the size of a small game's download. */
@NullMarked
package dev.pitelier.bench.drawing;

import org.jspecify.annotations.NullMarked;
