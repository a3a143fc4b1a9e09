/** A project's files, read and understood, with caches in memory and on disk so that a file is read again only when it changes. */
@NullMarked
package dev.pitelier.assets.sources;

import org.jspecify.annotations.NullMarked;
