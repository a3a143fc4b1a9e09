/** A project as a set of files: paths that cannot leave it, read-only views of it, its limits, and the one way to write to disk. */
@NullMarked
package dev.pitelier.assets.project;

import org.jspecify.annotations.NullMarked;
