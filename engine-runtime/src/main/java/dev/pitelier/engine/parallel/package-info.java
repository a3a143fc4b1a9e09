/**
 * Scripts on other cores: lanes, the copies that travel to them, and the platform's workers. What need not be Java is
 * the library package {@code _parallel}, which only a game that uses it carries.
 */
@NullMarked
package dev.pitelier.engine.parallel;

import org.jspecify.annotations.NullMarked;
