/**
 * The TileMap2D node. Cells live in chunks, so that drawing costs what is on screen and an edit costs one chunk's
 * collision pieces.
 */
@NullMarked
package dev.pitelier.engine.tilemap;

import org.jspecify.annotations.NullMarked;
