/** Orthogonal maps from Tiled, as TMX or JSON. XML is first brought into the shape of the JSON, so the rest reads only one. */
@NullMarked
package dev.pitelier.assets.importing.tiled;

import org.jspecify.annotations.NullMarked;
