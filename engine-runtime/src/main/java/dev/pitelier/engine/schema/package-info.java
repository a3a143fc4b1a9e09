/**
 * What node types, properties, signals and functions exist, declared once by the plugin that owns them.
 * The inspector, {@code check}, the Python bindings, {@code pite.pyi} and the reference pages derive from it.
 */
@NullMarked
package dev.pitelier.engine.schema;

import org.jspecify.annotations.NullMarked;
