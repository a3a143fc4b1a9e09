/** Lights over an ambient colour: they are added up in a light map, which then multiplies what their layer drew. */
@NullMarked
package dev.pitelier.engine.lights;

import org.jspecify.annotations.NullMarked;
