/** Teamwork's speed: live edits among ten people, and Git on a large project. */
@NullMarked
package dev.pitelier.bench.collab;

import org.jspecify.annotations.NullMarked;
