/**
 * A Python 3.12 virtual machine that knows nothing of games. {@link dev.pitelier.vm.Python} makes a {@link
 * dev.pitelier.vm.object.Vm}, which offers every operation on values.
 */
@NullMarked
package dev.pitelier.vm;

import org.jspecify.annotations.NullMarked;
