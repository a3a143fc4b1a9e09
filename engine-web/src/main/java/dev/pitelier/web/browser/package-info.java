/** The engine as TeaVM compiles it for the browser: what it exports to the host script, and what it asks of that script. */
@NullMarked
package dev.pitelier.web.browser;

import org.jspecify.annotations.NullMarked;
