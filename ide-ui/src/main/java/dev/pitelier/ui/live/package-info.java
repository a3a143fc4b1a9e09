/** The page's connection to its project's live documents. */
@NullMarked
package dev.pitelier.ui.live;

import org.jspecify.annotations.NullMarked;
