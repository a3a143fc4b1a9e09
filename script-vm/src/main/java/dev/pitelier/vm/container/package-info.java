/** The built-in containers and their iterators: tuple, list, dict, set, range and slice. */
@NullMarked
package dev.pitelier.vm.container;

import org.jspecify.annotations.NullMarked;
