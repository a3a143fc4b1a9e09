/**
 * Finds what modules import, and supplies the library modules, written in Python, that a program needs and no others.
 */
@NullMarked
package dev.pitelier.compiler.linker;

import org.jspecify.annotations.NullMarked;
