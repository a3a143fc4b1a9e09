/** {@code pitelier export}: one subcommand for each platform, and the players that it hands to the exporter. */
@NullMarked
package dev.pitelier.cli.export;

import org.jspecify.annotations.NullMarked;
