/** The record of who did what to accounts, classes and the server. */
@NullMarked
package dev.pitelier.ide.audit;

import org.jspecify.annotations.NullMarked;
