/** The Java runtimes that desktop exports bundle: the host's, trimmed, and others that the user fetches. */
@NullMarked
package dev.pitelier.cli.toolchain;

import org.jspecify.annotations.NullMarked;
