/** Projects as zip files. Reading trusts nothing that the archive says of its names or sizes. */
@NullMarked
package dev.pitelier.assets.archive;

import org.jspecify.annotations.NullMarked;
