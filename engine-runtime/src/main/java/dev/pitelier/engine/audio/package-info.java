/** Sound: voices that follow game time, their functions in the pite module, and the interface to a platform's speakers. */
@NullMarked
package dev.pitelier.engine.audio;

import org.jspecify.annotations.NullMarked;
