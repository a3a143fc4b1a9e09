/** Character properties and letter case, from our own tables, because the platforms' differ. */
@NullMarked
package dev.pitelier.vm.unicode;

import org.jspecify.annotations.NullMarked;
