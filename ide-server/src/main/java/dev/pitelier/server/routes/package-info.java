/** The plain HTTP routes: a project's files and zips, the engine, and published games. */
@NullMarked
package dev.pitelier.server.routes;

import org.jspecify.annotations.NullMarked;
