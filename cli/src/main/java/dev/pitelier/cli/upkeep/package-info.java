/** The commands that look after a server's data folder: backup, restore, recovery and moving the database. */
@NullMarked
package dev.pitelier.cli.upkeep;

import org.jspecify.annotations.NullMarked;
