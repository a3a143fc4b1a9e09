/** The pages of a class: joining it, its students, assignments, wall, gradebook and gallery. */
@NullMarked
package dev.pitelier.ui.classroom;

import org.jspecify.annotations.NullMarked;
