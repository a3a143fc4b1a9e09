/** Publishing a version of the game under a link that anyone can play. */
@NullMarked
package dev.pitelier.ui.sharing;

import org.jspecify.annotations.NullMarked;
