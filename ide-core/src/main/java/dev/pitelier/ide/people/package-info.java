/** What an administrator sees of the server's people, and the export and erasure of one person's data. */
@NullMarked
package dev.pitelier.ide.people;

import org.jspecify.annotations.NullMarked;
