package dev.pitelier.engine.drawing;

import dev.pitelier.engine.app.App;
import dev.pitelier.engine.graphics.Affine;
import dev.pitelier.engine.graphics.Canvas;
import dev.pitelier.engine.graphics.Graphics;
import dev.pitelier.engine.graphics.PictureQuad;
import dev.pitelier.engine.tree.Node;
import dev.pitelier.engine.tree.Pose;
import dev.pitelier.engine.tree.Transform;
import dev.pitelier.engine.view.Screen;
import dev.pitelier.engine.view.View;

/** Draws frames, as a resource of a game whose platform has {@link Graphics}. */
public final class Renderer {
    /** A parallax layer repeats at most this often across the screen, so a tiny repeat_size cannot freeze a game. */
    private static final int MAX_COPIES = 128;

    private static final int BLACK = 0x000000ff;

    private final Drawing drawing;
    private final View view;
    private final Screen screen;
    private final Graphics graphics;
    private final Canvas canvas;
    private final DrawList list = new DrawList();

    Renderer(App app) {
        drawing = app.get(Drawing.class);
        view = app.get(View.class);
        screen = app.get(Screen.class);
        graphics = app.get(Graphics.class);
        canvas = new Canvas(graphics);
    }

    /** The draw calls of the last frame. */
    public int drawCalls() {
        return canvas.drawCalls();
    }

    /** The quads of the last frame. */
    public int quads() {
        return canvas.quads();
    }

    void draw() {
        int width = graphics.width();
        int height = graphics.height();
        drawing.measure();
        list.begin();
        for (int i = 0; i < drawing.spaces.size(); i++) {
            drawing.spaces.get(i).aim(view, width, height);
        }
        drawing.followMoves(list);
        int roaming = 0;
        for (int i = 0; i < drawing.spaces.size(); i++) {
            drawing.spaces.get(i).collect(list);
            roaming += drawing.spaces.get(i).roamingCount();
        }
        list.finish(roaming);
        canvas.begin(view.background());
        paintList();
        for (int i = 0; i < drawing.overlays.size(); i++) {
            canvas.reset();
            view.toSurface(null, width, height, canvas.transform());
            drawing.overlays.get(i).accept(canvas);
        }
        if (screen.hasBars() && !view.isFixed()) {
            paintBars(width, height);
        }
        canvas.end();
    }

    private void paintList() {
        for (int i = 0; i < list.size(); i++) {
            Drawable drawable = list.get(i);
            Space space = drawable.space;
            Pose pose = drawable.pose;
            Node parent = drawable.parent;
            if (pose != null && parent != null) {
                Transform placed = space.place(drawable, pose, parent.drawn());
                if (placed != null) {
                    paint(drawable, placed, 0, 0);
                }
            } else if (space.repeatX + space.repeatY == 0 || drawable.everywhere) {
                paint(drawable, drawable.transform, 0, 0);
                if (drawable.quad != null) {
                    space.offerToRoam(drawable);
                }
            } else {
                paintCopies(drawable);
            }
        }
    }

    private void paint(Drawable drawable, Transform node, double shiftX, double shiftY) {
        Affine space = drawable.space.toSurface;
        double x = node.x() + shiftX;
        double y = node.y() + shiftY;
        canvas.transform()
                .set(
                        space.a * node.a() + space.c * node.b(),
                        space.b * node.a() + space.d * node.b(),
                        space.a * node.c() + space.c * node.d(),
                        space.b * node.c() + space.d * node.d(),
                        space.x(x, y),
                        space.y(x, y));
        canvas.setTint(node.tint());
        canvas.setBlend(drawable.blend);
        PictureQuad quad = drawable.quad;
        if (quad != null) {
            canvas.picture(quad);
        } else {
            canvas.setSmooth(drawable.smooth);
            drawable.painter.paint(canvas);
        }
    }

    private void paintCopies(Drawable drawable) {
        Space space = drawable.space;
        double firstX = firstCopy(space.visible.left - drawable.right, space.repeatX);
        double firstY = firstCopy(space.visible.top - drawable.bottom, space.repeatY);
        int columns = copies(space.visible.right - drawable.left - firstX, space.repeatX);
        int rows = copies(space.visible.bottom - drawable.top - firstY, space.repeatY);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                paint(drawable, drawable.transform, firstX + column * space.repeatX, firstY + row * space.repeatY);
            }
        }
    }

    private static double firstCopy(double distanceToScreen, double repeat) {
        return repeat == 0 ? 0 : Math.ceil(distanceToScreen / repeat) * repeat;
    }

    private static int copies(double room, double repeat) {
        return repeat == 0 ? 1 : (int) Math.min(MAX_COPIES, Math.floor(room / repeat) + 1);
    }

    private void paintBars(int width, int height) {
        double scale = screen.scaleOn(width, height);
        double side = Math.max(0, width - screen.width() * scale) / 2;
        double top = Math.max(0, height - screen.height() * scale) / 2;
        canvas.reset();
        canvas.rectangle(0, 0, side, height, BLACK);
        canvas.rectangle(width - side, 0, side, height, BLACK);
        canvas.rectangle(0, 0, width, top, BLACK);
        canvas.rectangle(0, height - top, width, top, BLACK);
    }
}
