/** What a monitor reads: Prometheus metrics behind a token, and the database's part in the health check. */
@NullMarked
package dev.pitelier.server.metrics;

import org.jspecify.annotations.NullMarked;
