/** The first page after signing in: a person's projects, the ways to start one, and the bin. */
@NullMarked
package dev.pitelier.ui.dashboard;

import org.jspecify.annotations.NullMarked;
