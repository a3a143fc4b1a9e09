/** The starter games and the starter art. Each is an ordinary folder of project files in this module's resources. */
@NullMarked
package dev.pitelier.templates;

import org.jspecify.annotations.NullMarked;
