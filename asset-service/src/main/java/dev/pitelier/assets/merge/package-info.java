/** Three-way merges that understand a project's files, and their differences in plain words. A merge never writes conflict markers. */
@NullMarked
package dev.pitelier.assets.merge;

import org.jspecify.annotations.NullMarked;
