/** The "Did you mean" of errors at run time and of the compiler's findings, shared so that they agree. */
@NullMarked
package dev.pitelier.vm.spelling;

import org.jspecify.annotations.NullMarked;
