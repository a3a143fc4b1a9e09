/** The real parts that tests in several modules share: Chromium, a static web host and CPython. */
@NullMarked
package dev.pitelier.testkit;

import org.jspecify.annotations.NullMarked;
