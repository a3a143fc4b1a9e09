/** {@code pitelier merge-file}: the merge that understands scenes, as a driver for Git. */
@NullMarked
package dev.pitelier.cli.merge;

import org.jspecify.annotations.NullMarked;
