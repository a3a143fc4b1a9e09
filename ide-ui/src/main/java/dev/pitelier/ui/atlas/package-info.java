/** The atlas editor: slicing a sheet into frames, and making animations of them. */
@NullMarked
package dev.pitelier.ui.atlas;

import org.jspecify.annotations.NullMarked;
