/** Which file an {@code import} means. The player and {@code check} share it, so that they cannot disagree. */
@NullMarked
package dev.pitelier.vm.searchpath;

import org.jspecify.annotations.NullMarked;
