/** Search across a project's text files. */
@NullMarked
package dev.pitelier.ui.search;

import org.jspecify.annotations.NullMarked;
