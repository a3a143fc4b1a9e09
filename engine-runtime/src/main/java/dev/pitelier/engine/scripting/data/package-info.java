/**
 * Python's plain data as bytes: what saved games hold, and what passes between a game and its test.
 * Reading it runs no script.
 */
@NullMarked
package dev.pitelier.engine.scripting.data;

import org.jspecify.annotations.NullMarked;
