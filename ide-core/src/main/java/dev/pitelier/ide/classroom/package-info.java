/** Teaching: classes, assignments, checks and marks. {@link dev.pitelier.ide.classroom.School} puts the parts together. */
@NullMarked
package dev.pitelier.ide.classroom;

import org.jspecify.annotations.NullMarked;
