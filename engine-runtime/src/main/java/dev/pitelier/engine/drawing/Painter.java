package dev.pitelier.engine.drawing;

import dev.pitelier.engine.graphics.Bounds;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.PictureQuad;
import org.jspecify.annotations.Nullable;

/** Draws one node, or one part of it, in the node's own space. Give it to {@link Drawing}. */
public interface Painter {
    /** When, within its layer, a painter draws. Within a pass, {@link #zIndex} and then tree order decide. */
    enum Pass {
        NODES,
        DARKNESS,
        LIGHTS,
        LIT,
        EFFECTS
    }

    /**
     * Looks up what it will draw, and writes the rectangle that it stays within. It is called before the first
     * {@link #paint}, after a property other than the node's transform changed, after an asset changed, and after
     * {@link Drawing#refresh}. It may warn, but must not change the game.
     *
     * @return false when there is nothing to draw
     */
    boolean measure(Bounds out);

    /** Draws, if any of its bounds is on screen. The canvas has the node's transform, tint, blend mode and filter. */
    void paint(Canvas canvas);

    /**
     * The one picture that {@link #paint} would draw with this filter, if that is all it does. It is then drawn
     * without the painter, and much faster while it moves. Asked after each {@link #measure}.
     */
    default @Nullable PictureQuad quad(boolean smooth) {
        return null;
    }

    /** Its place in the order, given the node's own {@code z_index}. Asked after each {@link #measure}. */
    default int zIndex(int ofNode) {
        return ofNode;
    }

    default Pass pass() {
        return Pass.NODES;
    }
}
