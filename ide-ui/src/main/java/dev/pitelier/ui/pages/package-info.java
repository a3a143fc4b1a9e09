/** The parts of the pages outside the editor: their frame, tables, dates and Markdown. */
@NullMarked
package dev.pitelier.ui.pages;

import org.jspecify.annotations.NullMarked;
