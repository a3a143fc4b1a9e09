/** The editor's frame, into which features plug their panels, kinds of document and commands. */
@NullMarked
package dev.pitelier.ui.workbench;

import org.jspecify.annotations.NullMarked;
