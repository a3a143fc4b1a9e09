/** The workers' side of streaming worlds: VMs that run a project's {@code generate(chunk)}, and their messages. */
@NullMarked
package dev.pitelier.engine.generation;

import org.jspecify.annotations.NullMarked;
