/** Everything that a person can ask the editor to do, declared once and offered as buttons, menus, shortcuts and palette entries. */
@NullMarked
package dev.pitelier.ui.commands;

import org.jspecify.annotations.NullMarked;
