/** What is wrong with a project as it stands: the checker's findings, joined with those of other tools. */
@NullMarked
package dev.pitelier.ide.problems;

import org.jspecify.annotations.NullMarked;
