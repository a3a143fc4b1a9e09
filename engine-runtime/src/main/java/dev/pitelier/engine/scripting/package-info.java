/**
 * Python scripts on nodes: the {@code pite} module made from the plugins' declarations, hooks, signals,
 * components, coroutines and hot reload. It is the only package of the engine that knows the VM's objects.
 */
@NullMarked
package dev.pitelier.engine.scripting;

import org.jspecify.annotations.NullMarked;
