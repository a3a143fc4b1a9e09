/** The data folder and the database: where things are kept, and how they reach the disk whole. */
@NullMarked
package dev.pitelier.ide.storage;

import org.jspecify.annotations.NullMarked;
