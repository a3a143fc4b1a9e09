/** Classes and who is in them: codes, rosters, sign-in cards and co-teachers. */
@NullMarked
package dev.pitelier.ide.classroom.classes;

import org.jspecify.annotations.NullMarked;
