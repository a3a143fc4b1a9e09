/** Pyright for the IDE's editors: pooled processes that see only a mirror of each project's Python files. */
@NullMarked
package dev.pitelier.lsp;

import org.jspecify.annotations.NullMarked;
