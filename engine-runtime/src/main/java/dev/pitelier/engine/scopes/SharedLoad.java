package dev.pitelier.engine.scopes;

import dev.pitelier.vm.object.PyDict;
import java.util.Set;

/**
 * Modules that were loaded once for many scopes.
 *
 * @param parts all that a script could change in them
 * @param objects all that loading made
 */
record SharedLoad(PyDict modules, Part[] parts, Set<Object> objects) {}
