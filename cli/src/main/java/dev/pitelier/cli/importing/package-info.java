/** {@code pitelier import}. */
@NullMarked
package dev.pitelier.cli.importing;

import org.jspecify.annotations.NullMarked;
