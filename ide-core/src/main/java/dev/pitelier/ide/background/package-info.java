/** Ways to run work away from the writer, which must never wait for it. */
@NullMarked
package dev.pitelier.ide.background;

import org.jspecify.annotations.NullMarked;
