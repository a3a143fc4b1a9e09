/** Tile maps: the {@code .ptmap} format, and edits that keep its text. */
@NullMarked
package dev.pitelier.assets.maps;

import org.jspecify.annotations.NullMarked;
