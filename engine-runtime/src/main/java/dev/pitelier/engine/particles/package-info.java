/** Particles. Each is only its birth: where it is later is worked out when it is drawn, so an unseen one costs nothing. */
@NullMarked
package dev.pitelier.engine.particles;

import org.jspecify.annotations.NullMarked;
