/**
 * The library modules that are written in Java: those that must be fast, and those that reach the host. The rest are
 * written in Python and ship with the compiler, so that a pack carries only the ones that it imports.
 */
@NullMarked
package dev.pitelier.vm.library;

import org.jspecify.annotations.NullMarked;
