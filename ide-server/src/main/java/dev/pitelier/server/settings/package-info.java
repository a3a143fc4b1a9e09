/** What an administrator can set, with its defaults. Each has a row in {@code docs/hosting.md}. */
@NullMarked
package dev.pitelier.server.settings;

import org.jspecify.annotations.NullMarked;
