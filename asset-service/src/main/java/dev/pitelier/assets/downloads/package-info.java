/** Fetches a file that the user asked for by its address. Nothing else in this module reaches a network. */
@NullMarked
package dev.pitelier.assets.downloads;

import org.jspecify.annotations.NullMarked;
