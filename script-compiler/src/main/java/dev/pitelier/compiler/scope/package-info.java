/**
 * Decides where each name lives (local, cell, free, global or class namespace) before any code is generated.
 */
@NullMarked
package dev.pitelier.compiler.scope;

import org.jspecify.annotations.NullMarked;
