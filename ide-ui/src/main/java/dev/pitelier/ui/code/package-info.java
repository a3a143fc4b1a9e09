/** The code editor, whose work is all done in the browser. */
@NullMarked
package dev.pitelier.ui.code;

import org.jspecify.annotations.NullMarked;
