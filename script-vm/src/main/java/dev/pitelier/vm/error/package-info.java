/** The members of the exception types, and the report of an error that nothing caught. */
@NullMarked
package dev.pitelier.vm.error;

import org.jspecify.annotations.NullMarked;
