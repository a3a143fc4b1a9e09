/** The list of projects: who may open which, and making, copying, binning and erasing them. */
@NullMarked
package dev.pitelier.ide.projects;

import org.jspecify.annotations.NullMarked;
