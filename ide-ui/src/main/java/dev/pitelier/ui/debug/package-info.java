/** The debugger's commands and dialogs. The debugger itself runs in the browser, in {@code ts/debug}. */
@NullMarked
package dev.pitelier.ui.debug;

import org.jspecify.annotations.NullMarked;
