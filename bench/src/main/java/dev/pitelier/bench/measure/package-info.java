/** What every benchmark shares: its start and end, taking turns with a peer, and printing the ratio against its target. */
@NullMarked
package dev.pitelier.bench.measure;

import org.jspecify.annotations.NullMarked;
