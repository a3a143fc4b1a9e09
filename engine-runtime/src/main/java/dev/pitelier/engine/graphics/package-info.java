/** The line between the engine and a screen: shapes and pictures go into a canvas, and come out as batches of quads for a platform to draw. Knows nothing of nodes. */
@NullMarked
package dev.pitelier.engine.graphics;

import org.jspecify.annotations.NullMarked;
