/** The files that a project starts with, whether it is blank, from a template or brought from elsewhere. */
@NullMarked
package dev.pitelier.assets.creation;

import org.jspecify.annotations.NullMarked;
