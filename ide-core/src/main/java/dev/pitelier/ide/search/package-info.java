/** Finding text across a project's files. */
@NullMarked
package dev.pitelier.ide.search;

import org.jspecify.annotations.NullMarked;
