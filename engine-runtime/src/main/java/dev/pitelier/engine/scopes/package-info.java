/**
 * Many sets of the project's modules in one VM, of which one is in use at a time. Sets that began alike share one load of
 * the modules, and keep only what they have changed in it.
 */
@NullMarked
package dev.pitelier.engine.scopes;

import org.jspecify.annotations.NullMarked;
