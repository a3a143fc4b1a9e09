/** Playing the project inside the IDE: the game's dock and page, its console, and its live tree. The game itself runs in the browser. */
@NullMarked
package dev.pitelier.ui.play;

import org.jspecify.annotations.NullMarked;
