/** Decodes a pack's sounds piece by piece on the JVM. A browser has decoders of its own, so its build leaves these out. */
@NullMarked
package dev.pitelier.engine.decoding;

import org.jspecify.annotations.NullMarked;
