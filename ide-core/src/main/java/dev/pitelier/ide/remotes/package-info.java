/** Outside Git servers: which may be reached, the tokens for them, and the talking itself. */
@NullMarked
package dev.pitelier.ide.remotes;

import org.jspecify.annotations.NullMarked;
