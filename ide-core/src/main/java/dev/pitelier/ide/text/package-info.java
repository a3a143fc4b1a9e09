/** Text as editors see it and as files hold it: changes, their mapping between the two, and merges. */
@NullMarked
package dev.pitelier.ide.text;

import org.jspecify.annotations.NullMarked;
