/** What every page has: the IDE's script, styles and text in its head, the brand, and the page for a wrong address. */
@NullMarked
package dev.pitelier.ui.shell;

import org.jspecify.annotations.NullMarked;
