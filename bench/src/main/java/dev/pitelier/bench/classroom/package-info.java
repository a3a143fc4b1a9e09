/** A server under a school's load: students typing, completing and playing over the editors' WebSocket, and handing in. */
@NullMarked
package dev.pitelier.bench.classroom;

import org.jspecify.annotations.NullMarked;
