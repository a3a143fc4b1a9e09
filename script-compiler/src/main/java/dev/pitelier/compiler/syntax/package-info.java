/**
 * The syntax tree of Python 3.12, as immutable records that know where they stand in the source, and the problems that can be reported against it.
 */
@NullMarked
package dev.pitelier.compiler.syntax;

import org.jspecify.annotations.NullMarked;
