/** The editors' WebSocket: operations in; changes, presence, packs and answers out. {@code docs/live-protocol.md} describes it. */
@NullMarked
package dev.pitelier.server.live;

import org.jspecify.annotations.NullMarked;
