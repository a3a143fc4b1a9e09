/**
 * The methods of {@code str}, bytes and numbers, codecs, and the ways of formatting.
 * Character properties come from our own tables, because the platforms' differ.
 */
@NullMarked
package dev.pitelier.vm.text;

import org.jspecify.annotations.NullMarked;
