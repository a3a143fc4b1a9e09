/** Makes, adds, switches and removes the plugins in a project's {@code plugins/} folder. */
@NullMarked
package dev.pitelier.assets.plugins;

import org.jspecify.annotations.NullMarked;
