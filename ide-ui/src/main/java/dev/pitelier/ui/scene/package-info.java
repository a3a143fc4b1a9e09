/** The open scene: what is selected in it, the edits that the editor makes of it, its tree and its viewport. */
@NullMarked
package dev.pitelier.ui.scene;

import org.jspecify.annotations.NullMarked;
