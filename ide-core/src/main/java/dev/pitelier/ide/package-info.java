/** The parts of the IDE, put together over one data folder. */
@NullMarked
package dev.pitelier.ide;

import org.jspecify.annotations.NullMarked;
