/**
 * The object model: values, types, attribute storage, the protocols, and how Java declares types and modules.
 * Start at {@link dev.pitelier.vm.object.PyObject} and {@link dev.pitelier.vm.object.TypeBuilder}.
 */
@NullMarked
package dev.pitelier.vm.object;

import org.jspecify.annotations.NullMarked;
