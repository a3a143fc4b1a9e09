/** One person's hold on one open project: the checked way in, for views, routes and sockets alike. */
@NullMarked
package dev.pitelier.ide.session;

import org.jspecify.annotations.NullMarked;
