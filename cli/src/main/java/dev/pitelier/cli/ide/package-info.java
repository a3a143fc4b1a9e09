/** The commands that start the IDE. They alone start Spring. */
@NullMarked
package dev.pitelier.cli.ide;

import org.jspecify.annotations.NullMarked;
