/** Forms for `pite.toml` and the input map, so that nobody has to write TOML. */
@NullMarked
package dev.pitelier.ui.settings;

import org.jspecify.annotations.NullMarked;
