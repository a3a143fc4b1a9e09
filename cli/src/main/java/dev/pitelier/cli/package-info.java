/** The {@code pitelier} command. This package lists the subcommands; each lives in the package of its feature. */
@NullMarked
package dev.pitelier.cli;

import org.jspecify.annotations.NullMarked;
