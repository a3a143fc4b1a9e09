/** Git in plain words: changes, commits, checkpoints, branches and merges. */
@NullMarked
package dev.pitelier.ui.history;

import org.jspecify.annotations.NullMarked;
