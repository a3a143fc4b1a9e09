/** A project's Git history through JGit: what has changed, commits, the log, and old versions as files. */
@NullMarked
package dev.pitelier.ide.history;

import org.jspecify.annotations.NullMarked;
