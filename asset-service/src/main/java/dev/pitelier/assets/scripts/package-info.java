/** What a script says, read from its syntax tree and never by running it: classes, exported fields, and the files, nodes and actions that it names. */
@NullMarked
package dev.pitelier.assets.scripts;

import org.jspecify.annotations.NullMarked;
