/** The manual in `docs/`, shown beside the work. */
@NullMarked
package dev.pitelier.ui.manual;

import org.jspecify.annotations.NullMarked;
