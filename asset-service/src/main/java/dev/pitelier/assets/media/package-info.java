/** Images, sounds and fonts: what a file really is, whether it is whole, and its form in a pack. */
@NullMarked
package dev.pitelier.assets.media;

import org.jspecify.annotations.NullMarked;
