/** Sprite sheets: Aseprite's JSON with its tags, plain grids, and single pictures. */
@NullMarked
package dev.pitelier.assets.importing.sheets;

import org.jspecify.annotations.NullMarked;
