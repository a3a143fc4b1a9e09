/** Pictures as the pixel editor changes them: exact pixels, strokes, the frames of a sheet, and palettes. */
@NullMarked
package dev.pitelier.assets.pictures;

import org.jspecify.annotations.NullMarked;
