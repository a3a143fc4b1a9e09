/** Small screens on slow wires: the software renderer's frames go out as the RGB565 spans that changed. */
@NullMarked
package dev.pitelier.headless.display;

import org.jspecify.annotations.NullMarked;
