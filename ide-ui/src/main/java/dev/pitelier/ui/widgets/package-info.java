/** The parts that every screen is made of: text from the resource bundles, icons, buttons, dialogs, trees and tabs. They know nothing of projects. */
@NullMarked
package dev.pitelier.ui.widgets;

import org.jspecify.annotations.NullMarked;
