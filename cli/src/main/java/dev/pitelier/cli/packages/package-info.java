/** Other people's code in a project: {@code pitelier vendor} and {@code pitelier plugin}. */
@NullMarked
package dev.pitelier.cli.packages;

import org.jspecify.annotations.NullMarked;
