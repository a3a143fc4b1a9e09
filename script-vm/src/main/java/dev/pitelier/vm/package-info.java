/**
 * A Python 3.12 virtual machine that knows nothing of games. Start at {@link dev.pitelier.vm.Vm}, which embeds it and
 * offers every operation on values.
 */
@NullMarked
package dev.pitelier.vm;

import org.jspecify.annotations.NullMarked;
