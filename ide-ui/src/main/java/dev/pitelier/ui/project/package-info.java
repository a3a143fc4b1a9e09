/** A project as one person's editor sees it: its files now, the changes that they make, and the ways to name and pick files. */
@NullMarked
package dev.pitelier.ui.project;

import org.jspecify.annotations.NullMarked;
