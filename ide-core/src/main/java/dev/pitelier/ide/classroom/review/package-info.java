/** Looking at students' work: the live wall, comments, marks, the gradebook and the gallery. */
@NullMarked
package dev.pitelier.ide.classroom.review;

import org.jspecify.annotations.NullMarked;
