/** Tile painting: the dock of layers and tiles that shows while a tile map is selected. Strokes happen in the browser. */
@NullMarked
package dev.pitelier.ui.tiles;

import org.jspecify.annotations.NullMarked;
