/**
 * What scripts do to the tree and to the run: finding, spawning, moving and freeing nodes,
 * groups, custom properties, changing scene, pausing and quitting.
 */
@NullMarked
package dev.pitelier.engine.lifecycle;

import org.jspecify.annotations.NullMarked;
