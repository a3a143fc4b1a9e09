/**
 * The JVM's workers: a thread pool that runs parallel scripts and background jobs.
 */
@NullMarked
package dev.pitelier.desktop.threads;

import org.jspecify.annotations.NullMarked;
