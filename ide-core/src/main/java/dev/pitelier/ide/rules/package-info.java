/** What the IDE refuses: the limits that a host sets, and the refusal that names them. */
@NullMarked
package dev.pitelier.ide.rules;

import org.jspecify.annotations.NullMarked;
