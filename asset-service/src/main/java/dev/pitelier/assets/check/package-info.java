/** Finds what is wrong with a project, in every file, without running it. */
@NullMarked
package dev.pitelier.assets.check;

import org.jspecify.annotations.NullMarked;
