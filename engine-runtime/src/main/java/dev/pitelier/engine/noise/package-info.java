/** {@code pite.noise}: seeded noise that is the same at a point for ever, on every platform. */
@NullMarked
package dev.pitelier.engine.noise;

import org.jspecify.annotations.NullMarked;
