package dev.pitelier.engine.drawing;

import dev.pitelier.engine.graphics.BlendMode;
import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.PictureQuad;
import dev.pitelier.engine.spatial.BoxGrid;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Nodes;
import dev.pitelier.engine.tree.Pose;
import dev.pitelier.engine.tree.Transform;
import dev.pitelier.engine.view.Layers;
import org.jspecify.annotations.Nullable;

/** A painter on a node, with all that culling and ordering need to know without asking either. */
final class Drawable extends BoxGrid.Item<Drawable> {
    // All that drawing a roaming one reads comes first, so that it shares two cache lines on WebAssembly.
    Space space;
    BlendMode blend = BlendMode.MIX;

    /** The one picture that its painter would draw, if that is all. */
    @Nullable
    PictureQuad quad;

    // While it roams: what it is drawn from, and the sum of their versions in the last frame.
    @Nullable
    Pose pose;

    @Nullable
    Node parent;

    int versions;
    int movedInFrame;

    // What the painter measured, in the node's space.
    double centerX;
    double centerY;
    double halfWidth;
    double halfHeight;
    boolean empty = true;
    boolean everywhere;

    final Node node;
    final Painter painter;
    final int pass;

    /** Orders the painters of one node. */
    final int serial;

    /** The node's next painter. */
    @Nullable
    Drawable sibling;

    boolean detached;
    boolean unmeasured;
    boolean unstyled = true;

    // What the node inherits, with its space and blend mode.
    int layerNumber;
    int zIndex;
    int depth;
    boolean ySorted;
    boolean smooth;

    // Where it is in its space, unless it roams. The tree reports each change.
    final Transform transform;
    double left;
    double top;
    double right;
    double bottom;
    boolean placedBefore;

    /** Its place among its space's moving or roaming drawables. */
    int index = -1;

    int seenInFrame;
    boolean inOrder;

    Drawable(Node node, Painter painter, int serial, Space world) {
        this.node = node;
        this.painter = painter;
        this.serial = serial;
        pass = painter.pass().ordinal();
        space = world;
        transform = node.drawn();
        layer = 1;
    }

    boolean roams() {
        return pose != null;
    }

    void measure(Bounds scratch) {
        unmeasured = false;
        empty = !painter.measure(scratch);
        quad = empty ? null : painter.quad(smooth);
        everywhere = scratch.isEverywhere();
        centerX = (scratch.left + scratch.right) / 2;
        centerY = (scratch.top + scratch.bottom) / 2;
        halfWidth = (scratch.right - scratch.left) / 2;
        halfHeight = (scratch.bottom - scratch.top) / 2;
        int wanted = painter.zIndex(node.integer(Nodes.Z_INDEX));
        inOrder &= wanted == zIndex;
        zIndex = wanted;
    }

    /** Takes in what the node's ancestors decide. */
    void inherit(boolean smoothByDefault) {
        String mode = "inherit";
        String filter = "inherit";
        ySorted = false;
        depth = 0;
        for (Node above = node; above != null; above = above.parent(), depth++) {
            if (above.isA(Nodes.NODE_2D)) {
                mode = mode.equals("inherit") ? above.text(Nodes.BLEND_MODE) : mode;
                filter = filter.equals("inherit") ? above.text(Nodes.FILTER) : filter;
                ySorted |= above.bool(Nodes.Y_SORT);
            }
        }
        blend = switch (mode) {
            case "add" -> BlendMode.ADD;
            case "multiply" -> BlendMode.MULTIPLY;
            case "screen" -> BlendMode.SCREEN;
            default -> BlendMode.MIX;
        };
        smooth = filter.equals("inherit") ? smoothByDefault : filter.equals("smooth");
        layerNumber = Layers.numberOf(node);
        unstyled = false;
        inOrder = false;
    }

    /** Works out its box in its space. Returns false when it cannot be seen anywhere. */
    boolean locate() {
        Transform at = node.drawn();
        if (empty || !at.isVisible()) {
            return false;
        }
        if (ySorted) {
            inOrder = false;
        }
        if (everywhere) {
            left = top = Double.NEGATIVE_INFINITY;
            right = bottom = Double.POSITIVE_INFINITY;
            return true;
        }
        double x = at.toWorldX(centerX, centerY);
        double y = at.toWorldY(centerX, centerY);
        double reachX = Math.abs(at.a()) * halfWidth + Math.abs(at.c()) * halfHeight;
        double reachY = Math.abs(at.b()) * halfWidth + Math.abs(at.d()) * halfHeight;
        left = x - reachX;
        top = y - reachY;
        right = x + reachX;
        bottom = y + reachY;
        // Scales that multiply up to infinity give NaN here.
        return right - left + (bottom - top) < Double.POSITIVE_INFINITY;
    }

    /** Whether its box would touch an area if it were drawn with this transform. */
    boolean touches(Bounds area, Transform at) {
        double x = at.toWorldX(centerX, centerY);
        double y = at.toWorldY(centerX, centerY);
        double reachX = Math.abs(at.a()) * halfWidth + Math.abs(at.c()) * halfHeight;
        double reachY = Math.abs(at.b()) * halfWidth + Math.abs(at.d()) * halfHeight;
        return x - reachX <= area.right
                && x + reachX >= area.left
                && y - reachY <= area.bottom
                && y + reachY >= area.top
                && reachX + reachY < Double.POSITIVE_INFINITY;
    }

    /** Whether a point of its space is within the measured bounds. */
    boolean contains(double x, double y) {
        return !everywhere
                && Math.abs(transform.toLocalX(x, y) - centerX) <= halfWidth
                && Math.abs(transform.toLocalY(x, y) - centerY) <= halfHeight;
    }
}
