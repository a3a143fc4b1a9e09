/** Who is asking, and what a page may do: sign-in, origin checks and the content security policy. */
@NullMarked
package dev.pitelier.server.security;

import org.jspecify.annotations.NullMarked;
