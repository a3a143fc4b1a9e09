/**
 * Corrections to how TeaVM translates Java. They run inside TeaVM while the engine is built, which finds them through
 * {@code META-INF/services}, and are no part of the download.
 */
@NullMarked
package dev.pitelier.web.translation;

import org.jspecify.annotations.NullMarked;
