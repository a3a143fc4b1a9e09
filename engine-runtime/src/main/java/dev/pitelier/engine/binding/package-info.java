/**
 * How a plugin gives scripts its node types, methods, functions and hooks, each declared once with its Python
 * signature and its documentation. Nothing here touches the VM: the scripting plugin reads these declarations.
 */
@NullMarked
package dev.pitelier.engine.binding;

import org.jspecify.annotations.NullMarked;
