/** What is wrong with a project's files: where, what, why it matters and how to mend it. Shared by the readers, {@code check} and the IDE. */
@NullMarked
package dev.pitelier.assets.diagnostics;

import org.jspecify.annotations.NullMarked;
