/** Getting in: the set-up link, signing in, and the menu and dialogs for accounts. */
@NullMarked
package dev.pitelier.ui.accounts;

import org.jspecify.annotations.NullMarked;
