/**
 * What a class adds to the editor: instructions, checks, handing in, comments, and the teacher's pause and shown screen.
 * Any other project's own tests are run and shown as checks are.
 */
@NullMarked
package dev.pitelier.ui.lesson;

import org.jspecify.annotations.NullMarked;
