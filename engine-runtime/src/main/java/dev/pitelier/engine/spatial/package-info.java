/** Finding what lies in a rectangle at a cost that follows the answer. Physics and drawing share it. */
@NullMarked
package dev.pitelier.engine.spatial;

import org.jspecify.annotations.NullMarked;
