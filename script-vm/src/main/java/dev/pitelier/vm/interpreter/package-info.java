/**
 * Runs bytecode: functions, frames, generators, inline caches and imports. Start at {@link
 * dev.pitelier.vm.interpreter.Routine}, which explains how registers work, and then {@code Dispatch}.
 */
@NullMarked
package dev.pitelier.vm.interpreter;

import org.jspecify.annotations.NullMarked;
