package dev.pitelier.engine.view;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.graphics.Affine;
import dev.pitelier.engine.input.Input;
import dev.pitelier.engine.time.Clock;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.NodeList;
import dev.pitelier.engine.tree.Tree;
import org.jspecify.annotations.Nullable;

/**
 * Maps the world and its layers to the window, as a resource. What scripts and the mouse use follows the simulation;
 * what is drawn also glides between ticks and shakes. The two are kept apart so that drawing cannot change a game.
 */
public final class View {
    final Shake shake = new Shake();

    private final Screen screen;
    private final Input input;
    private final Clock clock;
    private final NodeList cameras;
    private final NodeList parallaxes;
    private final NodeList backgrounds;
    private final Viewpoint simulated;
    private final Viewpoint shown;
    private @Nullable Node chosen;
    private @Nullable Node followed;
    private boolean fixed;

    View(App app) {
        Tree tree = app.get(Tree.class);
        screen = app.get(Screen.class);
        input = app.get(Input.class);
        clock = app.get(Clock.class);
        cameras = tree.list(Cameras.CAMERA);
        parallaxes = tree.list(Layers.PARALLAX);
        backgrounds = tree.list(Layers.BACKGROUND);
        simulated = new Viewpoint(screen, false);
        shown = new Viewpoint(screen, true);
    }

    /** For an editor: looks at a point with this many window pixels to a unit, and draws all layers as the world. */
    public void fix(double x, double y, double zoom) {
        fixed = true;
        shown.x = x;
        shown.y = y;
        shown.zoom = zoom;
        shown.angle = 0;
    }

    public boolean isFixed() {
        return fixed;
    }

    /** The camera that gives the view. */
    public @Nullable Node camera() {
        if (chosen != null && canSee(chosen)) {
            return chosen;
        }
        for (int i = 0; i < cameras.size(); i++) {
            Node camera = cameras.get(i);
            if (camera != null && canSee(camera)) {
                return camera;
            }
        }
        return null;
    }

    /** Writes the transform to window pixels from the space of {@link Layers#holderOf a holder}, or of the world. */
    public void toWindow(@Nullable Node holder, Affine out) {
        simulated.follow(followCamera(), 0);
        simulated.project(holder, screen.scale(), input.windowWidth() / 2, input.windowHeight() / 2, out);
    }

    /** As {@link #toWindow}, for drawing on a surface of this size. */
    public void toSurface(@Nullable Node holder, int width, int height, Affine out) {
        if (fixed) {
            shown.project(null, input.pixelRatio(), width / 2.0, height / 2.0, out);
            return;
        }
        double scale = screen.scaleOn(width, height);
        shown.follow(followCamera(), 0);
        shown.project(holder, scale, width / 2.0, height / 2.0, out);
        if (holder == null || !holder.isA(Layers.CANVAS_LAYER)) {
            out.tx += shake.shift(0) * scale * shown.zoom;
            out.ty += shake.shift(1) * scale * shown.zoom;
        }
    }

    /** The colour behind everything: that of the newest visible Background2D, or else the project's. */
    public int background() {
        for (int i = backgrounds.size() - 1; i >= 0; i--) {
            Node node = backgrounds.get(i);
            if (node != null && node.global().isVisible()) {
                return node.color(Layers.BACKGROUND_COLOR);
            }
        }
        return screen.background();
    }

    void choose(Node camera) {
        camera.set(Cameras.ENABLED, true);
        chosen = camera;
    }

    void cut() {
        simulated.cut();
        shown.cut();
    }

    /** Once a frame, after everything has moved. */
    void advance() {
        Node camera = followCamera();
        double seconds = camera != null && camera.isRunning() ? clock.delta() : 0;
        simulated.follow(camera, seconds);
        if (!fixed) {
            shown.follow(camera, seconds);
        }
        shake.advance(clock.unscaledDelta());
    }

    void drift() {
        for (int i = 0; i < parallaxes.size(); i++) {
            Node node = parallaxes.get(i);
            if (node != null && node.isRunning()) {
                node.set(
                        Layers.SCROLL_OFFSET,
                        node.x(Layers.SCROLL_OFFSET) + node.x(Layers.AUTOSCROLL) * clock.delta(),
                        node.y(Layers.SCROLL_OFFSET) + node.y(Layers.AUTOSCROLL) * clock.delta());
            }
        }
    }

    /** The view glides from one camera to another, but not from a scene that is gone. */
    private @Nullable Node followCamera() {
        if (followed != null && !followed.isInTree()) {
            cut();
        }
        followed = camera();
        return followed;
    }

    private static boolean canSee(Node camera) {
        return camera.isActive() && camera.bool(Cameras.ENABLED);
    }
}
