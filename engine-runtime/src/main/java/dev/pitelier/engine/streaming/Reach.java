package dev.pitelier.engine.streaming;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.graphics.Affine;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.input.Input;
import dev.pitelier.engine.tilemap.TileSet;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Transform;
import dev.pitelier.engine.view.Layers;
import dev.pitelier.engine.view.View;
import java.util.ArrayList;
import java.util.List;

/**
 * Which chunks a world wants: those on screen and around its anchors, and a margin. It follows the simulated camera and
 * never the drawn one, so a replay wants the same chunks.
 */
final class Reach {
    /** A view of more chunks a side than this shows only its middle. */
    static final int MAX_VIEW = 28;

    /** What is on screen. */
    final ChunkRange view = new ChunkRange();

    /** The view, and then a range for each anchor. */
    final List<ChunkRange> ranges = new ArrayList<>(List.of(view));

    int margin;

    private final List<Node> anchors = new ArrayList<>();
    private final ChunkRange next = new ChunkRange();
    private final Affine toScreen = new Affine();
    private final Affine toWorld = new Affine();
    private final Bounds area = new Bounds();
    private boolean changed;

    void anchor(Node node, boolean on) {
        int index = anchors.indexOf(node);
        if (on && index < 0) {
            anchors.add(node);
            ranges.add(new ChunkRange());
        } else if (!on && index >= 0) {
            anchors.remove(index);
            ranges.remove(index + 1);
            changed = true;
        }
    }

    /** Wants nothing, until it next follows a node. */
    void clear() {
        anchors.clear();
        ranges.clear();
        ranges.add(view);
        view.follow(new ChunkRange());
    }

    /** Looks where the camera and the anchors are now, and says whether other chunks are wanted. */
    boolean follow(App app, Node node, TileSet tiles) {
        int wanted = Math.max(1, Math.min(StreamingMaps.MAX_MARGIN, node.integer(StreamingMaps.MARGIN)));
        changed |= wanted != margin;
        margin = wanted;
        if (findScreen(app, node)) {
            next.cover(area, tiles, MAX_VIEW);
            changed |= view.follow(next);
        }
        for (int i = anchors.size() - 1; i >= 0; i--) {
            Node anchor = anchors.get(i);
            if (anchor.isFreed()) {
                anchor(anchor, false);
            } else if (anchor.isInTree()) {
                double x = node.global()
                        .toLocalX(anchor.global().x(), anchor.global().y());
                double y = node.global()
                        .toLocalY(anchor.global().x(), anchor.global().y());
                area.set(x, y, x, y);
                next.cover(area, tiles, 1);
                changed |= ranges.get(i + 1).follow(next);
            }
        }
        boolean result = changed;
        changed = false;
        return result;
    }

    /** How many chunks a chunk lies beyond those that are wanted. */
    int gapTo(int column, int row) {
        int gap = Integer.MAX_VALUE;
        for (int i = 0; i < ranges.size(); i++) {
            gap = Math.min(gap, ranges.get(i).gapTo(column, row));
        }
        return gap - margin;
    }

    /** What orders the queues. */
    double distanceTo(int column, int row) {
        double distance = Double.POSITIVE_INFINITY;
        for (int i = 0; i < ranges.size(); i++) {
            distance = Math.min(distance, ranges.get(i).distanceTo(column, row));
        }
        return distance;
    }

    private boolean findScreen(App app, Node node) {
        View camera = app.get(View.class);
        if (camera.isFixed() && app.has(Graphics.class)) {
            Graphics surface = app.get(Graphics.class);
            camera.toSurface(null, surface.width(), surface.height(), toScreen);
            area.set(0, 0, surface.width(), surface.height());
        } else {
            Input window = app.get(Input.class);
            camera.toWindow(Layers.holderOf(node), toScreen);
            area.set(0, 0, window.windowWidth(), window.windowHeight());
        }
        Transform at = node.global();
        toWorld.set(at.a(), at.b(), at.c(), at.d(), at.x(), at.y());
        toScreen.setProduct(toScreen, toWorld);
        if (!toScreen.setInverse(toScreen)) {
            return false;
        }
        area.transform(toScreen);
        return true;
    }
}
