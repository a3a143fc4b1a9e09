/**
 * The script API as text: type stubs for editors, and the manual's reference pages.
 * Both are written from the plugins' declarations. No game uses this package, so players do not download it.
 */
@NullMarked
package dev.pitelier.engine.reference;

import org.jspecify.annotations.NullMarked;
