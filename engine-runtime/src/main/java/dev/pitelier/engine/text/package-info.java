/** Text: fonts baked to outlines on the server, laid out once, and rasterised at the size they have on screen. */
@NullMarked
package dev.pitelier.engine.text;

import org.jspecify.annotations.NullMarked;
