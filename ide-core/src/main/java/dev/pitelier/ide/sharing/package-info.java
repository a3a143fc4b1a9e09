/** Published games: each link is a folder of files that never change, ready for any web server. */
@NullMarked
package dev.pitelier.ide.sharing;

import org.jspecify.annotations.NullMarked;
