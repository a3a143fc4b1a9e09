/**
 * Convex shapes, the distances between them, and a grid that finds near ones. Characters, areas and rays use this
 * instead of dyn4j's tests, which allocate on every call.
 */
@NullMarked
package dev.pitelier.engine.physics.geometry;

import org.jspecify.annotations.NullMarked;
