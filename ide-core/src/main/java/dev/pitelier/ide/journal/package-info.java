/** The append-only, checksummed file that makes an edit durable before it is acknowledged. */
@NullMarked
package dev.pitelier.ide.journal;

import org.jspecify.annotations.NullMarked;
