/**
 * The compact binary encoding that packs, replays and saved games share:
 * variable-length integers, exact doubles and strings that are spelled out once.
 */
@NullMarked
package dev.pitelier.engine.binary;

import org.jspecify.annotations.NullMarked;
