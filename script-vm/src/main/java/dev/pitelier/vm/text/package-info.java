/** The methods of {@code str}, bytes and numbers, codecs, and the ways of formatting. */
@NullMarked
package dev.pitelier.vm.text;

import org.jspecify.annotations.NullMarked;
