/**
 * Python source to bytecode. {@link dev.pitelier.compiler.PythonCompiler} is the way in; behind it stand the parser, scope analysis and the code generator, in that order.
 */
@NullMarked
package dev.pitelier.compiler;

import org.jspecify.annotations.NullMarked;
