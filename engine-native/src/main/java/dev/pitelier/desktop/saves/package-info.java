/** A game's saves, in the folder that the system keeps for its user's data. */
@NullMarked
package dev.pitelier.desktop.saves;

import org.jspecify.annotations.NullMarked;
