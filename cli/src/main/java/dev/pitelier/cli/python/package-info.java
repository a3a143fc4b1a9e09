/** {@code pitelier python}: runs a plain script on our VM, with a console in place of a game. */
@NullMarked
package dev.pitelier.cli.python;

import org.jspecify.annotations.NullMarked;
