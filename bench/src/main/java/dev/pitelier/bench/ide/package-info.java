/** How long the editor keeps a person waiting, measured inside a real browser. */
@NullMarked
package dev.pitelier.bench.ide;

import org.jspecify.annotations.NullMarked;
