/** A picture's tab: the pixel editor, and the dialogs and frame changes that go with it. */
@NullMarked
package dev.pitelier.ui.pictures;

import org.jspecify.annotations.NullMarked;
