/**
 * Recording a run and playing it again. A run is a function of its pack, its seed and this log,
 * which holds all that came from outside: frame times, input, saves and patches.
 */
@NullMarked
package dev.pitelier.engine.replay;

import org.jspecify.annotations.NullMarked;
