/** Packs for the viewport and for Play, and the patches that keep them up with edits. */
@NullMarked
package dev.pitelier.ide.preview;

import org.jspecify.annotations.NullMarked;
