/** Help with code: Pyright's, through the gateway, and our own for the names of files, nodes and actions. */
@NullMarked
package dev.pitelier.server.code;

import org.jspecify.annotations.NullMarked;
