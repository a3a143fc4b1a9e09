/** A branch's live files: documents, the one writer that changes them, the journal behind it, and undo. */
@NullMarked
package dev.pitelier.ide.live;

import org.jspecify.annotations.NullMarked;
