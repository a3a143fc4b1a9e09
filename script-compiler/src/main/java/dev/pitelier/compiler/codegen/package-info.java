/**
 * Syntax tree and scopes to register bytecode.
 */
@NullMarked
package dev.pitelier.compiler.codegen;

import org.jspecify.annotations.NullMarked;
