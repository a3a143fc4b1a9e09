/** Looking after a server: backups, moving its database, and getting its administrator back in. */
@NullMarked
package dev.pitelier.ide.upkeep;

import org.jspecify.annotations.NullMarked;
