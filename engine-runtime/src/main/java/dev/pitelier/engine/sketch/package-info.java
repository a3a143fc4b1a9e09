/** The {@code _draw} hook: what scripts draw is recorded while the frame is prepared, and painted in its turn. */
@NullMarked
package dev.pitelier.engine.sketch;

import org.jspecify.annotations.NullMarked;
