/** What checking, caching and rebuilding cost as a project grows. */
@NullMarked
package dev.pitelier.bench.toolchain;

import org.jspecify.annotations.NullMarked;
