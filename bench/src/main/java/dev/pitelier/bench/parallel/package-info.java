/**
 * What parallel components gain from a second core, and what thousands of them cost.
 */
@NullMarked
package dev.pitelier.bench.parallel;

import org.jspecify.annotations.NullMarked;
