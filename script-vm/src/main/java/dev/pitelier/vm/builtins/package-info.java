/** The {@code builtins} module: the functions and types that every script sees without an import. */
@NullMarked
package dev.pitelier.vm.builtins;

import org.jspecify.annotations.NullMarked;
