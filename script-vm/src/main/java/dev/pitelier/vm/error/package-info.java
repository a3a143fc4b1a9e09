/** Python's exception tree, how Java raises and catches it, and tracebacks. */
@NullMarked
package dev.pitelier.vm.error;

import org.jspecify.annotations.NullMarked;
