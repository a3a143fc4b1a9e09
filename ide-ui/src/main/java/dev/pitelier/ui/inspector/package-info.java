/** The selected nodes' properties, script, components, groups and signals, laid out from the schema. */
@NullMarked
package dev.pitelier.ui.inspector;

import org.jspecify.annotations.NullMarked;
