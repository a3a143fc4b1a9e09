/** The software renderer: draws the engine's batches into memory, by the rules that a graphics card follows. */
@NullMarked
package dev.pitelier.headless.raster;

import org.jspecify.annotations.NullMarked;
