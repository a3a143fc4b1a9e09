/** The window and what the player does in it, through GLFW. */
@NullMarked
package dev.pitelier.desktop.window;

import org.jspecify.annotations.NullMarked;
