/** The commands that make, check and edit a project's files, and what they share: finding the project and printing findings. */
@NullMarked
package dev.pitelier.cli.project;

import org.jspecify.annotations.NullMarked;
