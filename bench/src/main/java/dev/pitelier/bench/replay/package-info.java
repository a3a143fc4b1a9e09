/** How fast the debugger gets back to an earlier frame. */
@NullMarked
package dev.pitelier.bench.replay;

import org.jspecify.annotations.NullMarked;
