/** Sets, and the methods and views of dicts. */
@NullMarked
package dev.pitelier.vm.container;

import org.jspecify.annotations.NullMarked;
