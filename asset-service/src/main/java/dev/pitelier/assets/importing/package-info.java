/** Turns other programs' files into project files, and says what it could not carry over. Importing again updates in place. */
@NullMarked
package dev.pitelier.assets.importing;

import org.jspecify.annotations.NullMarked;
