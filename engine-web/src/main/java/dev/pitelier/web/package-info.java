/** The built browser player as files, and the page that hosts it. This package runs on the JVM; the ones below it run in the browser. */
@NullMarked
package dev.pitelier.web;

import org.jspecify.annotations.NullMarked;
