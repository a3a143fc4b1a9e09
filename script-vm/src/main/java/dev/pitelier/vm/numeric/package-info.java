/**
 * Floating-point functions and conversions built from exact operations alone, so that they give the same bits on the
 * JVM and in every browser. Nothing here knows of Python objects.
 */
@NullMarked
package dev.pitelier.vm.numeric;

import org.jspecify.annotations.NullMarked;
