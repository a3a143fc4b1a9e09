package dev.pitelier.engine.streaming;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Chunks that wait their turn, nearest to the camera first. */
final class ChunkQueue {
    private static final Comparator<WorldChunk> FARTHEST_FIRST = (a, b) -> Double.compare(b.distance, a.distance);

    private final List<WorldChunk> chunks = new ArrayList<>();
    private boolean sorted = true;

    void add(WorldChunk chunk) {
        chunks.add(chunk);
        sorted = false;
    }

    boolean isEmpty() {
        return chunks.isEmpty();
    }

    void clear() {
        chunks.clear();
    }

    /** After the camera has moved: cancels the chunks that were left behind, and has the others sorted again. */
    void refresh() {
        chunks.removeIf(chunk -> chunk.gone);
        sorted = false;
    }

    /** The nearest. The queue must not be empty. */
    WorldChunk peek() {
        if (!sorted) {
            chunks.sort(FARTHEST_FIRST);
            sorted = true;
        }
        return chunks.get(chunks.size() - 1);
    }

    WorldChunk take() {
        WorldChunk nearest = peek();
        chunks.remove(chunks.size() - 1);
        return nearest;
    }
}
