/** Git's smart HTTP protocol at {@code /git/<owner>/<project>.git}, for ordinary clients. */
@NullMarked
package dev.pitelier.server.git;

import org.jspecify.annotations.NullMarked;
