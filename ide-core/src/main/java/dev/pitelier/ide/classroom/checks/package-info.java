/** Running a teacher's game tests on a student's game, in another process, from a fair queue. */
@NullMarked
package dev.pitelier.ide.classroom.checks;

import org.jspecify.annotations.NullMarked;
