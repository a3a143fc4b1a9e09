/**
 * The StreamingTileMap2D node: a map with no edge. Chunks near the camera pass through three queues: {@code Loader}
 * reads or generates them, and {@code WorldPicture} builds and uploads them. Only an arrival changes the game, and
 * each is in the replay's log.
 */
@NullMarked
package dev.pitelier.engine.streaming;

import org.jspecify.annotations.NullMarked;
