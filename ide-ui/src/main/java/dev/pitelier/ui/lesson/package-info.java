/** What a class adds to the editor: instructions, checks, handing in, comments, and the teacher's pause and shown screen. */
@NullMarked
package dev.pitelier.ui.lesson;

import org.jspecify.annotations.NullMarked;
