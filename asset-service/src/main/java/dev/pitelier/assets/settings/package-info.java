/** The files that describe a project as a whole: {@code pite.toml}, the input map and plugin manifests, and the node types and properties that follow from them. */
@NullMarked
package dev.pitelier.assets.settings;

import org.jspecify.annotations.NullMarked;
