/**
 * The Timer node, which emits a signal at intervals of game time.
 */
@NullMarked
package dev.pitelier.engine.timer;

import org.jspecify.annotations.NullMarked;
