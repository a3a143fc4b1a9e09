/** The desktop platform: a game in a window, and the program that exports start. */
@NullMarked
package dev.pitelier.desktop;

import org.jspecify.annotations.NullMarked;
