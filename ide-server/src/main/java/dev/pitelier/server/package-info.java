/** The Spring Boot application: how it starts, and what it is made of. */
@NullMarked
package dev.pitelier.server;

import org.jspecify.annotations.NullMarked;
