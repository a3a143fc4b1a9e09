package dev.pitelier.engine.drawing;

import dev.pitelier.engine.graphics.Affine;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.spatial.BoxGrid;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Pose;
import dev.pitelier.engine.tree.Transform;
import dev.pitelier.engine.view.Layers;
import dev.pitelier.engine.view.View;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The drawables of the world, or of one CanvasLayer or Parallax2D. Those at rest stand in a grid, and cost nothing
 * while off screen. Those that move are tested one by one, which is cheaper than moving them through the grid.
 *
 * <p>A plain picture that moves on screen <em>roams</em>: it stays in the draw list, and is placed and tested as it is
 * drawn. Its node's transform is never worked out, so the tree has nothing to report, and a frame visits it once
 * instead of three times.
 */
final class Space {
    /** A drawable that has not moved for this many drawn frames goes back into the grid. */
    private static final int FRAMES_TO_REST = 20;

    final @Nullable Node holder;
    final Affine toSurface = new Affine();

    /** The part of it that is on screen. */
    final Bounds visible = new Bounds();

    /** The distances at which it repeats; zero on an axis along which it does not. */
    double repeatX;

    double repeatY;

    private final BoxGrid<Drawable> resting = new BoxGrid<>();
    private final List<Drawable> moving = new ArrayList<>();
    private final List<Drawable> roaming = new ArrayList<>();
    private final Transform placed = new Transform();
    private final List<Drawable> found = new ArrayList<>();
    private final Affine inverse = new Affine();
    private int frame;

    /** Where to look: what is on screen, but all along an axis on which it repeats. */
    private final Bounds wanted = Bounds.empty();

    /** How many of the moving drawables this frame has tested already. */
    private int tested;

    Space(@Nullable Node holder) {
        this.holder = holder;
    }

    /** Follows a change to a drawable's bounds, transform or visibility. */
    void update(Drawable drawable) {
        if (drawable.roams()) {
            remove(drawable);
        }
        if (!drawable.locate()) {
            remove(drawable);
            return;
        }
        drawable.movedInFrame = frame;
        if (drawable.index >= 0 || drawable.standsAt(drawable.left, drawable.top, drawable.right, drawable.bottom)) {
            return;
        }
        if (drawable.placedBefore || drawable.everywhere) {
            resting.remove(drawable);
            enlist(moving, drawable);
        } else {
            rest(drawable);
        }
    }

    /** Follows a move in a frame that is being drawn, and tests the drawable while it is in the processor's cache. */
    void follow(Drawable drawable, DrawList list) {
        update(drawable);
        if (drawable.index >= 0) {
            tested++;
            test(drawable, list);
        }
    }

    void remove(Drawable drawable) {
        resting.remove(drawable);
        if (drawable.index >= 0) {
            List<Drawable> among = drawable.roams() ? roaming : moving;
            Drawable last = among.remove(among.size() - 1);
            if (drawable.index < among.size()) {
                last.index = drawable.index;
                among.set(last.index, last);
            }
            drawable.index = -1;
            drawable.pose = null;
            drawable.parent = null;
        }
    }

    int roamingCount() {
        return roaming.size();
    }

    /** Lets a plain picture that has just been drawn roam, if it is on the move and its order cannot depend on that. */
    void offerToRoam(Drawable drawable) {
        if (drawable.index < 0 || drawable.movedInFrame != frame || drawable.ySorted || isParallax()) {
            return;
        }
        Node node = drawable.node;
        if (node.parent() != null && !node.type().hasOwnSpace()) {
            remove(drawable);
            drawable.pose = node.pose();
            drawable.parent = node.parent();
            enlist(roaming, drawable);
        }
    }

    /** Where to draw a roaming drawable in this frame, or null when it is not on screen. Read it and let it go. */
    @Nullable
    Transform place(Drawable drawable, Pose pose, Transform parent) {
        if (pose.isStale()) {
            drawable.node.pose();
        }
        int versions = pose.version() + parent.version();
        if (versions != drawable.versions) {
            drawable.versions = versions;
            drawable.movedInFrame = frame;
        } else if (frame - drawable.movedInFrame > FRAMES_TO_REST) {
            remove(drawable);
            if (drawable.locate()) {
                rest(drawable);
            }
        }
        placed.place(parent, pose);
        return placed.isVisible() && drawable.touches(wanted, placed) ? placed : null;
    }

    /** Starts a frame on a surface of this size. */
    void aim(View view, int width, int height) {
        frame++;
        tested = 0;
        wanted.setEmpty();
        view.toSurface(holder, width, height, toSurface);
        if (!inverse.setInverse(toSurface)) {
            return;
        }
        // One more pixel, for what snapping moves into view.
        visible.set(-1, -1, width + 1.0, height + 1.0);
        visible.transform(inverse);
        if (holder != null && isParallax()) {
            repeatX = Math.abs(holder.x(Layers.REPEAT_SIZE) * holder.drawn().scaleX());
            repeatY = Math.abs(holder.y(Layers.REPEAT_SIZE) * holder.drawn().scaleY());
        }
        wanted.set(
                repeatX > 0 ? -Double.MAX_VALUE : visible.left,
                repeatY > 0 ? -Double.MAX_VALUE : visible.top,
                repeatX > 0 ? Double.MAX_VALUE : visible.right,
                repeatY > 0 ? Double.MAX_VALUE : visible.bottom);
    }

    /** Adds the drawables whose bounds hold a point. */
    void pick(double x, double y, List<Drawable> hits) {
        while (!roaming.isEmpty()) {
            update(roaming.get(roaming.size() - 1));
        }
        List<Drawable> near = new ArrayList<>(moving);
        resting.search(x, y, x, y, 1, near);
        for (Drawable drawable : near) {
            if (drawable.contains(x, y)) {
                hits.add(drawable);
            }
        }
    }

    /** Shows the list all that is on screen. */
    void collect(DrawList list) {
        resting.search(wanted.left, wanted.top, wanted.right, wanted.bottom, 1, found);
        for (int i = 0; i < found.size(); i++) {
            list.see(found.get(i));
        }
        found.clear();
        if (tested == moving.size()) {
            return;
        }
        for (int i = 0; i < moving.size(); i++) {
            Drawable each = moving.get(i);
            test(each, list);
            if (frame - each.movedInFrame > FRAMES_TO_REST && !each.everywhere) {
                remove(each);
                rest(each);
                i--;
            }
        }
    }

    private void test(Drawable drawable, DrawList list) {
        if (drawable.left <= wanted.right
                && drawable.right >= wanted.left
                && drawable.top <= wanted.bottom
                && drawable.bottom >= wanted.top) {
            list.see(drawable);
        }
    }

    private boolean isParallax() {
        return holder != null && holder.isA(Layers.PARALLAX);
    }

    private static void enlist(List<Drawable> among, Drawable drawable) {
        drawable.index = among.size();
        among.add(drawable);
    }

    private void rest(Drawable drawable) {
        drawable.placedBefore = true;
        resting.place(drawable, drawable.left, drawable.top, drawable.right, drawable.bottom);
    }
}
