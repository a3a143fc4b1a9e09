/** {@code pitelier run}. */
@NullMarked
package dev.pitelier.cli.run;

import org.jspecify.annotations.NullMarked;
