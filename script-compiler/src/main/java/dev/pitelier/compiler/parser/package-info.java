/**
 * Source text to syntax tree: a lexer, and a recursive-descent parser that stops at the first mistake and says how to mend it.
 */
@NullMarked
package dev.pitelier.compiler.parser;

import org.jspecify.annotations.NullMarked;
