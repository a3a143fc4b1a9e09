/** What every importer works with: the foreign files that it reads, and the project files that it writes or updates. */
@NullMarked
package dev.pitelier.assets.importing.files;

import org.jspecify.annotations.NullMarked;
