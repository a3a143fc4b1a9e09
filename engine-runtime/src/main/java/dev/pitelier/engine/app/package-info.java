/**
 * The small core that every feature plugs into: ordered stages, systems, typed resources,
 * dense component storage, deferred commands and an asset pipeline. It knows nothing of nodes or Python.
 */
@NullMarked
package dev.pitelier.engine.app;

import org.jspecify.annotations.NullMarked;
