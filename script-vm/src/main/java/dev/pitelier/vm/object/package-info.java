/**
 * The object model: types, attributes, the protocols, and the values that they are made of (str, tuple, list, dict and
 * exceptions). Start at {@link dev.pitelier.vm.object.PyObject} and {@link dev.pitelier.vm.object.TypeBuilder}.
 */
@NullMarked
package dev.pitelier.vm.object;

import org.jspecify.annotations.NullMarked;
