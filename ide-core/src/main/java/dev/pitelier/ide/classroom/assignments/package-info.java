/** Assignments and students' copies of them: handing out, mending, checking and handing in. */
@NullMarked
package dev.pitelier.ide.classroom.assignments;

import org.jspecify.annotations.NullMarked;
