/** Pictures as live documents: a branch's strokes, and the pixels that its editors show. */
@NullMarked
package dev.pitelier.ide.pictures;

import org.jspecify.annotations.NullMarked;
