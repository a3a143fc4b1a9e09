/** Which part of the world the window shows: cameras, stretch modes, and layers that follow the camera differently. */
@NullMarked
package dev.pitelier.engine.view;

import org.jspecify.annotations.NullMarked;
