/** What it costs to get a game to its players: bytes to fetch, and the server's rate of giving them out. */
@NullMarked
package dev.pitelier.bench.shipping;

import org.jspecify.annotations.NullMarked;
