/** What every subcommand shares: the global flags, the output streams, the JSON envelope and the exit codes. */
@NullMarked
package dev.pitelier.cli.terminal;

import org.jspecify.annotations.NullMarked;
