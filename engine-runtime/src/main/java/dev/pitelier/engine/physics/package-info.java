/**
 * Areas, characters, rigid bodies, joints and queries. All share one {@code Space} of shapes; only rigid bodies, and
 * the solids near them, go to dyn4j's solver.
 */
@NullMarked
package dev.pitelier.engine.physics;

import org.jspecify.annotations.NullMarked;
