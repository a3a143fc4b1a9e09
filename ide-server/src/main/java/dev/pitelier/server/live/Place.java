package dev.pitelier.server.live;

import java.util.List;

/**
 * Where someone is working.
 *
 * @param line their caret's, counted from 1; 0 outside a code editor
 * @param anchor with {@code head}, their selection in the text
 * @param nodes their selection in a scene
 */
record Place(String path, int line, int anchor, int head, List<String> nodes) {
    static final Place NOWHERE = new Place("", 0, 0, 0, List.of());

    private static final int MAX_NODES = 200;
    private static final int MAX_LENGTH = 1_000;

    /** Cut to a size that is cheap to send to everyone. */
    Place bounded() {
        return path.length() > MAX_LENGTH
                ? NOWHERE
                : new Place(
                        path,
                        line,
                        anchor,
                        head,
                        nodes.stream()
                                .filter(id -> id != null && id.length() <= MAX_LENGTH)
                                .limit(MAX_NODES)
                                .toList());
    }
}
