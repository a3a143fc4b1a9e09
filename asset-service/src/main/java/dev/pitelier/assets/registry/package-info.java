/** The UID registry in {@code assets.pite.toml}, what refers to what, and moves that take every reference along. */
@NullMarked
package dev.pitelier.assets.registry;

import org.jspecify.annotations.NullMarked;
