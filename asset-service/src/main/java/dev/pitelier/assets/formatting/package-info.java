/** The canonical form of a project's TOML files, on request. Nothing else ever normalises a file. */
@NullMarked
package dev.pitelier.assets.formatting;

import org.jspecify.annotations.NullMarked;
