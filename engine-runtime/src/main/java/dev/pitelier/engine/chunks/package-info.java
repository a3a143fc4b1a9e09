/** The chunks of streaming worlds as data: their stored form, and the store that a platform keeps them in. */
@NullMarked
package dev.pitelier.engine.chunks;

import org.jspecify.annotations.NullMarked;
